#include "client/app/shell.hpp"

#include "client/app/saves.hpp"
#include "client/ui/system_ui.hpp"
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
    // These folders hold the player's key, and where and with whom they have played.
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

void Shell::load_content() {
    catalogue = std::make_shared<const Catalogue>(Catalogue::shipped_and(flags.content));
    for (const std::string& problem : catalogue->problems()) log_warning(problem);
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
