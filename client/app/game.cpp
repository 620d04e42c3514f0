#include "client/app/game.hpp"

#include <SDL_events.h>

#include <random>
#include <thread>

namespace kickabout {

Game::Game(const GameFlags& flags, const Catalogue& catalogue, Window& window, Address server)
    : flags_(flags),
      catalogue_(catalogue),
      window_(window),
      canvas_(window.renderer()),
      keyboard_(lone_player_keys()),
      link_(server, flags.faults),
      session_(flags.session_settings(), link_.transport(), *this, Clock::now()),
      last_drawn_(Clock::now()) {
    if (flags.autoplay) autopilot_.emplace(std::random_device{}());
    if (!flags.trace.empty()) trace_.emplace(flags.trace);
}

void Game::run() {
    for (Time next_frame = Clock::now(); !quit_ && !session_.ended();) {
        handle_events();
        const Time now = Clock::now();
        session_.update(now);
        if (session_.visit() && !entered_) entered_ = now;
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
    if (session_.state() == Session::State::failed && !entered_) throw std::runtime_error(session_.failure());
    if (!flags_.screenshot.empty()) window_.save_screenshot(flags_.screenshot);
    if (session_.state() == Session::State::failed) throw std::runtime_error(session_.failure());
}

Duration Game::frame_length() const {
    // Vsync normally sets the pace. This only matters where there is none.
    constexpr int fastest_fps = 360;
    if (flags_.fps > 0) return from_ms(1000.0 / flags_.fps);
    return flags_.headless || window_.minimised() ? tick_length : from_ms(1000.0 / fastest_fps);
}

void Game::handle_events() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        quit_ |= event.type == SDL_QUIT || (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE);
        keyboard_.handle(event);
    }
}

void Game::draw(Time now) {
    const double elapsed = std::min(to_seconds(now - std::exchange(last_drawn_, now)), 0.25);
    Visit* visit = session_.visit();
    if (!visit) {
        const std::string text = flags_.server ? "Connecting to " + flags_.server->host : "Loading";
        return draw_waiting_screen(canvas_, text, to_seconds(now.time_since_epoch()));
    }
    const std::vector<Event> events = visit->take_events();
    const Moment moment{visit->stage(),      visit->world(), visit->positions(), visit->roster(),
                        visit->room().seats, events,         visit->fraction(),  elapsed};
    scene_->update(moment);
    if (!scene_->ready()) return draw_waiting_screen(canvas_, "Loading", to_seconds(now.time_since_epoch()));

    const auto key = [&](Control control) { return keyboard_.name_of(control); };
    scene_->draw(canvas_, moment,
                 {key(Control::left), key(Control::right), key(Control::up), key(Control::down),
                  key(Control::kick), key(Control::lob)});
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
    scene_.emplace(visit.stage().mode, visit.room().map, catalogue_, pictures_);
    if (autopilot_) autopilot_->entered(visit);
}

Input Game::input_for(const Visit& visit, int local_player) {
    return autopilot_ ? autopilot_->input_for(visit, local_player) : keyboard_.take_input();
}

void Game::predicted(const Visit& visit, const World& world) {
    if (trace_) trace_->predicted(visit, world);
}

void Game::confirmed(const Visit& visit, const World& world) {
    if (trace_) trace_->confirmed(visit, world);
}

}  // namespace kickabout
