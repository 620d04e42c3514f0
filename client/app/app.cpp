#include "client/app/app.hpp"

#include <thread>

#include "client/app/play.hpp"
#include "client/app/title.hpp"
#include "client/app/viewer.hpp"
#include "shared/system/log.hpp"

namespace kickabout {
namespace {

void save_or_warn(Shell& shell) {
    try {
        shell.settings_file.save();
    } catch (const std::runtime_error& error) {
        log_warning(error.what());
        shell.notify(error.what());
    }
}

}  // namespace

App::App(const GameFlags& flags) : shell_(flags), last_drawn_(Clock::now()) {
    if (!flags.replay.empty()) {
        activity_ = std::make_unique<Viewer>(shell_, flags.replay);
    } else if (const std::optional<Destination> destination = destination_of(flags)) {
        activity_ = std::make_unique<Play>(shell_, *destination);
    } else {
        activity_ = std::make_unique<Title>(shell_);
    }
}

void App::run() {
    for (Time next_frame = Clock::now(); !shell_.quitting;) {
        if (shell_.next) switch_activity();
        handle_events();
        apply_settings();
        const Time now = Clock::now();
        activity_->update(now);
        if (const std::optional<Time> began = activity_->began())
            shell_.quitting |= shell_.flags.time_is_up(now - *began);
        if (now >= next_frame && !shell_.quitting) {
            if (shell_.window.minimised()) {
                shell_.audio.hush();
            } else {
                draw(now);
                shell_.window.present();
            }
            next_frame = std::max(next_frame + frame_length(), now);
        }
        // However low the frame rate, inputs go out every tick.
        std::this_thread::sleep_until(activity_->is_game() ? std::min(next_frame, now + tick_length)
                                                           : next_frame);
    }
    draw(Clock::now());
    activity_->finish();
    save_or_warn(shell_);
    if (!shell_.flags.screenshot.empty() && activity_->began())
        shell_.window.save_screenshot(shell_.flags.screenshot);
    if (!shell_.fatal_error.empty()) throw std::runtime_error(shell_.fatal_error);
}

void App::switch_activity() {
    shell_.pages.close_all();
    shell_.audio.hush();
    activity_->finish();
    activity_.reset();
    try {
        activity_ = std::exchange(shell_.next, {})();
    } catch (const std::runtime_error& error) {
        shell_.pages.close_all();
        activity_ = std::make_unique<Title>(shell_, FailedConnection{{error.what()}});
    }
}

void App::handle_events() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        shell_.quitting |= event.type == SDL_QUIT;
        const SDL_Keycode key = key_pressed_in(event);
        shell_.show_hitboxes ^= key == SDLK_F2;
        shell_.settings().fullscreen ^= key == SDLK_F11;
        const bool for_menu = shell_.pages.has_devices();
        shell_.couch.set_in_menu(for_menu);
        shell_.couch.handle(event);
        shell_.pages.handle(event);
        if (!for_menu) activity_->handle(event);
    }
    shell_.couch.set_in_menu(shell_.pages.has_devices());
}

void App::apply_settings() {
    const Settings& settings = shell_.settings();
    // Not on every frame of a drag along a slider.
    if (Clock::now() - last_saved_ > std::chrono::milliseconds(500)) {
        last_saved_ = Clock::now();
        save_or_warn(shell_);
    }
    if (applied_ == settings) return;
    shell_.audio.set_volumes(settings.volumes);
    const Settings before = std::exchange(applied_, settings).value_or(Settings{});
    if (shell_.flags.headless) return;
    if (settings.fullscreen != before.fullscreen) shell_.window.set_fullscreen(settings.fullscreen);
    if (settings.vsync != before.vsync) shell_.window.set_vsync(settings.vsync);
}

void App::draw(Time now) {
    const double elapsed = std::min(to_seconds(now - std::exchange(last_drawn_, now)), 0.25);
    activity_->draw(elapsed);
    shell_.pages.show(elapsed);
    shell_.draw_notice();
}

Duration App::frame_length() {
    if (shell_.window.minimised()) return std::chrono::milliseconds(100);
    if (shell_.flags.fps > 0) return from_ms(1000.0 / shell_.flags.fps);
    // A little over the display's rate, which leaves the pace to vsync where there is any.
    const Settings& settings = shell_.settings();
    const double fps =
        settings.frame_cap > 0 ? std::max(settings.frame_cap, 10) : shell_.window.refresh_rate() * 1.02;
    return from_ms(1000 / (activity_->is_game() ? fps : std::min(fps, 61.0)));
}

}  // namespace kickabout
