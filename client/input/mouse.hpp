#pragma once

#include <SDL_events.h>

#include <optional>
#include <utility>

namespace kickabout {

// SDL has the first finger play the mouse too, though the game and the menus follow fingers themselves.
inline bool is_from_touch(const SDL_Event& event) {
    if (event.type == SDL_MOUSEMOTION) return event.motion.which == SDL_TOUCH_MOUSEID;
    return (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) &&
           event.button.which == SDL_TOUCH_MOUSEID;
}

class Mouse {
public:
    struct Reading {
        int x = 0, y = 0;  // These are window coordinates.
        bool down = false;
    };

    void handle(const SDL_Event& event) {
        if (event.type == SDL_MOUSEMOTION) {
            now_ = {event.motion.x, event.motion.y, now_ && now_->down};
        } else if ((event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) &&
                   event.button.button == SDL_BUTTON_LEFT) {
            now_ = {event.button.x, event.button.y, event.type == SDL_MOUSEBUTTONDOWN};
            if (now_->down) press_ = now_;
        } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE && now_ &&
                   !now_->down) {
            now_.reset();
        }
    }

    // Call once a tick. A press is reported where it happened, even if the mouse has moved on.
    std::optional<Reading> take_reading() { return press_ ? std::exchange(press_, std::nullopt) : now_; }

private:
    std::optional<Reading> now_, press_;
};

}  // namespace kickabout
