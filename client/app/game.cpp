#include "client/app/game.hpp"

#include <SDL_events.h>
#include <fmt/core.h>

#include <random>
#include <thread>

#include "client/session/known_servers.hpp"
#include "shared/system/log.hpp"
#include "shared/system/platform.hpp"

namespace kickabout {

namespace {

Downloader downloader_for(const GameFlags& flags) {
    auto own = std::make_shared<const Catalogue>(Catalogue::shipped_and(flags.content));
    for (const std::string& problem : own->problems()) log_warning(problem);
    return {std::move(own), ArtCache(user_folder(UserFolder::cache) / "art")};
}

SessionSettings settings_for(const GameFlags& flags, Downloader& downloader) {
    SessionSettings settings = flags.session_settings();
    settings.downloader = &downloader;
    if (!flags.server) return settings;
    settings.identity = KeyPair::load_or_create(user_folder(UserFolder::data) / "identity");
    if (!flags.trust_new_key) settings.trusted_key = KnownServers::of_user().key_of(*flags.server);
    return settings;
}

}  // namespace

Game::Game(const GameFlags& flags, Window& window)
    : flags_(flags),
      window_(window),
      canvas_(window.renderer()),
      keyboard_(lone_player_keys()),
      downloader_(downloader_for(flags)),
      local_server_(flags.server ? nullptr : std::make_unique<LocalServer>(*downloader_.catalogue())),
      dialler_(flags.server ? resolve(*flags.server) : local_server_->address(), flags.faults),
      session_(settings_for(flags, downloader_), std::ref(dialler_), *this, Clock::now()),
      last_drawn_(Clock::now()) {
    if (flags.autoplay) autopilot_.emplace(std::random_device{}());
    if (!flags.trace.empty()) trace_.emplace(flags.trace);
}

void Game::run() {
    for (Time next_frame = Clock::now(); !quit_ && !session_.ended();) {
        handle_events();
        const Time now = Clock::now();
        session_.update(now);
        if (session_.visit() && !entered_) {
            entered_ = now;
            if (flags_.server && (flags_.trust_new_key || !KnownServers::of_user().key_of(*flags_.server)))
                KnownServers::of_user().trust(*flags_.server, *session_.server_key());
        }
        quit_ |= entered_ && flags_.time_is_up(now - *entered_);
        if (now >= next_frame) {
            if (!window_.minimised()) {
                draw(now);
                window_.present();
            }
            next_frame = std::max(next_frame + frame_length(), now);
        }
        // However low the frame rate, inputs go out every tick.
        std::this_thread::sleep_until(std::min(next_frame, now + tick_length));
    }
    draw(Clock::now());
    leave();
    if (session_.state() == Session::State::failed && !entered_)
        throw std::runtime_error(ClientFlags::explain(session_.failure()));
    if (!flags_.screenshot.empty()) window_.save_screenshot(flags_.screenshot);
    if (session_.state() == Session::State::failed)
        throw std::runtime_error(ClientFlags::explain(session_.failure()));
}

Duration Game::frame_length() const {
    // Vsync normally sets the pace. This only matters where there is none.
    constexpr int fastest_fps = 360;
    if (flags_.fps > 0) return from_ms(1000.0 / flags_.fps);
    return flags_.headless || window_.minimised() ? tick_length : from_ms(1000.0 / fastest_fps);
}

void Game::handle_events() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        quit_ |= event.type == SDL_QUIT;
        if (event.type == SDL_KEYDOWN && event.key.repeat == 0) handle_key(event.key.keysym.sym);
        keyboard_.handle(event);
        mouse_.handle(event);
    }
}

void Game::handle_key(SDL_Keycode key) {
    if (key == SDLK_F2) show_hitboxes_ = !show_hitboxes_;
    if (key == SDLK_F5 && local_server_) reload_content();
    if (key != SDLK_ESCAPE) return;
    quit_ = !session_.visit() || session_.visit()->stage().mode == Mode::clubhouse;
    if (!quit_) session_.change_room({.mode = Mode::clubhouse});
}

void Game::reload_content() {
    try {
        downloader_ = downloader_for(flags_);
    } catch (const std::runtime_error& error) {
        return show_notice(error.what());
    }
    local_server_->reload(*downloader_.catalogue());
    const std::vector<std::string>& problems = downloader_.catalogue()->problems();
    show_notice(problems.empty() ? "Content reloaded"
                                 : to_plain_text(problems.front(), max_reason_characters));
}

void Game::show_notice(std::string text) {
    notice_ = std::move(text);
    notice_until_ = Clock::now() + std::chrono::seconds(5);
}

void Game::draw_waiting(Time now) {
    const double seconds = to_seconds(now.time_since_epoch()), wanted = downloader_.bytes_wanted(),
                 done = downloader_.bytes_done();
    if (downloader_.busy() && wanted > 0) {
        return draw_waiting_screen(canvas_,
                                   fmt::format("Downloading {:.1f} of {:.1f} MB", done / 1e6, wanted / 1e6),
                                   seconds, done / wanted);
    }
    draw_waiting_screen(
        canvas_, flags_.server && !entered_ ? "Connecting to " + flags_.server->host : "Loading", seconds);
}

void Game::draw(Time now) {
    const double elapsed = std::min(to_seconds(now - std::exchange(last_drawn_, now)), 0.25);
    Visit* visit = session_.visit();
    if (!visit) return draw_waiting(now);
    if (scene_catalogue_ != downloader_.catalogue()) {
        scene_.reset();
        pictures_ = {};
        scene_catalogue_ = downloader_.catalogue();
    }
    if (!scene_) scene_.emplace(visit->stage().mode, visit->room().map, *scene_catalogue_, pictures_);
    const std::vector<Event> events = visit->take_events();
    const Moment moment{visit->stage(),      visit->world(), visit->positions(), visit->roster(),
                        visit->room().seats, events,         visit->fraction(),  elapsed};
    scene_->update(moment);
    if (!scene_->ready()) return draw_waiting(now);

    const auto key = [&](Control control) { return keyboard_.name_of(control); };
    const KeyNames keys{key(Control::left), key(Control::right), key(Control::up),     key(Control::down),
                        key(Control::kick), key(Control::lob),   key(Control::gravity)};
    scene_->draw(canvas_, moment, {.keys = keys, .hitboxes = show_hitboxes_});
    if (session_.lost_since()) show_notice("Reconnecting");
    if (now < notice_until_) draw_notice(canvas_, notice_);
    draw_ping(canvas_, session_.stats().recent_ping_ms);
    if (trace_) trace_->drawn(*visit);
}

void Game::leave() {
    session_.leave();
    for (const Time deadline = Clock::now() + flags_.time_to_leave();
         !session_.ended() && Clock::now() < deadline;) {
        session_.update(Clock::now());
        std::this_thread::sleep_for(tick_length / 4);
    }
}

void Game::entered(const Visit& visit) {
    scene_.reset();
    SDL_ShowCursor(info_of(visit.stage().mode).uses_pointer && !autopilot_ ? SDL_DISABLE : SDL_ENABLE);
    if (autopilot_) autopilot_->entered(visit);
}

Input Game::input_for(const Visit& visit, int local_player) {
    if (autopilot_) return autopilot_->input_for(visit, local_player);
    Input input = keyboard_.take_input();
    if (const auto mouse = mouse_.take_reading(); mouse && scene_) {
        const Point place =
            scene_->camera().from_pixels(Point::from({mouse->x, mouse->y}) * window_.pixels_per_point());
        input.pointer = Pointer::at(std::lround(place.x), std::lround(place.y), mouse->down);
    }
    return input;
}

void Game::predicted(const Visit& visit, const World& world) {
    if (trace_) trace_->predicted(visit, world);
}

void Game::confirmed(const Visit& visit, const World& world) {
    if (trace_) trace_->confirmed(visit, world);
}

}  // namespace kickabout
