#include "client/app/shell.hpp"

#include "client/app/saves.hpp"
#include "client/modes/client_modes.hpp"
#include "client/ui/system_ui.hpp"
#include "client/ui/touch_view.hpp"
#include "shared/system/files.hpp"
#include "shared/system/folders.hpp"
#include "shared/system/log.hpp"

namespace kickabout {

Shell::Shell(const GameFlags& game_flags)
    : flags(game_flags),
      overrides(flags.profile),
      window(flags.headless),
      canvas(window.renderer()),
      settings_file(user_folder(UserFolder::config) / "settings.toml"),
      progress(user_folder(UserFolder::data) / "progress.toml"),
      couch(settings().keys, window.least_menu_scale() > 0 ? Device::touch : Device::keyboard),
      pages(window, canvas, audio) {
    // They hold the player's key, and where and with whom they have played.
    for (const UserFolder kind : {UserFolder::config, UserFolder::data, UserFolder::cache})
        make_private(user_folder(kind));
    load_content();
    if (!flags.trace.empty()) trace.emplace(flags.trace);
    report_saves(*this);
}

std::vector<Profile> Shell::players() {
    std::vector<Profile> players(settings().players.begin(), settings().players.begin() + couch.players());
    if (!overrides.name.empty()) players.front().name = overrides.name;
    if (!overrides.character.empty()) players.front().character = overrides.character;
    return players;
}

KeyNames Shell::key_names(int player) {
    const bool by_pad =
        couch.players() == 1 ? couch.last_used() == Device::gamepad : !couch.name_of_pad(player).empty();
    const bool by_touch = player == 0 && couch.last_used() == Device::touch;
    const auto name_for = [&](const Effect& effect) -> std::string {
        const ControlInfo& control = controls[control_for(effect)];
        if (by_touch)
            return control.touch_label.empty() ? "Stick " + lowered(std::string(control.pad_label))
                                               : std::string(control.touch_label);
        if (by_pad) return std::string(control.pad_label);
        const std::vector<SDL_Scancode>& keys = couch.keys_of(player)[keyed_by(control_for(effect))];
        return keys.empty() ? "?" : label_of(keys.front());
    };
    KeyNames names{name_for(Arrow::left), name_for(Arrow::right), name_for(Arrow::up), name_for(Arrow::down)};
    std::ranges::transform(all_buttons, names.buttons.begin(), name_for);
    names.by_touch = by_touch;
    return names;
}

SceneOptions Shell::scene_options() {
    std::vector<KeyNames> keys(couch.players());
    for (int player = 0; player < couch.players(); ++player) keys[player] = key_names(player);
    return {.keys = keys,
            .hitboxes = show_hitboxes,
            .reduce_motion = settings().reduce_motion,
            .goal_replays = settings().goal_replays};
}

SceneOptions Shell::options_for_play() {
    SceneOptions options = scene_options();
    const bool by_touch = couch.last_used() == Device::touch;
    if (!pages.has_devices() && !by_touch && !flags.autoplay) options.hints = &hints;
    if (by_touch) options.area = couch.touch().layout().scene_share();
    options.hud = !pages.covers_the_middle();
    return options;
}

Input Shell::take_input(int player) {
    const Input input = couch.take_input(player);
    hints.note(player, input);
    return input;
}

void Shell::draw_touch(Mode mode, bool seated, bool hud, bool with_chat) {
    begin_overlay();
    TouchPad& touch = couch.touch();
    touch.set_layout(TouchLayout::on(screen_size(canvas), client_mode(mode).touch_buttons()),
                     info_of(mode).uses_pointer);
    touch.set_covered(pages.covered());
    pages.keep_clear_of(thumbs());
    if (!thumbs()) return;
    draw_touch_tray(canvas, touch.layout());
    if (hud && !pages.has_devices()) draw_touch_controls(canvas, touch, seated, with_chat);
}

const TouchLayout* Shell::thumbs() {
    return couch.last_used() == Device::touch ? &couch.touch().layout() : nullptr;
}

bool Shell::asks_for_menu(const SDL_Event& event) {
    return key_pressed_in(event) == SDLK_ESCAPE || button_pressed_in(event) == SDL_CONTROLLER_BUTTON_START ||
           (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_RIGHT) ||
           couch.touch().is_tap_on(couch.touch().layout().menu, event);
}

void Shell::load_content() {
    catalogue = std::make_shared<const Catalogue>(Catalogue::shipped_and(flags.content));
    for (const std::string& problem : catalogue->problems()) log_warning(problem);
}

void Shell::notify(const std::string& text) {
    notice_ = to_plain_text(text, 2 * max_reason_characters);
    notice_until_ = Clock::now() + from_ms(2500 + 50.0 * notice_.size());
}

void Shell::draw_notice() {
    if (!notice_.empty() && Clock::now() < notice_until_) kickabout::draw_notice(canvas, notice_);
}

Page Shell::text_entry(PageId id, const TextQuestion& question,
                       const std::function<void(const std::string&)>& on_done) {
    const Device device = couch.last_used();
    const std::optional<Page> own =
        device == Device::gamepad ? std::nullopt : system_text_page(id, question, on_done);
    return own ? *own : text_page(id, question, device != Device::keyboard, on_done);
}

void Shell::ask(const TextQuestion& question, const std::function<void(const std::string&)>& on_done) {
    pages.open(text_entry(PageId::question, question, on_done));
}

std::filesystem::path replay_folder() {
    return user_folder(UserFolder::data) / "replays";
}

}  // namespace kickabout
