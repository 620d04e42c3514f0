#pragma once

#include <SDL_events.h>

#include <optional>

#include "shared/system/clock.hpp"

namespace kickabout {

// What fills the window beneath the menus: the title, a game or a replay.
class Activity {
public:
    virtual ~Activity() = default;

    // Only gets the events that no menu wants.
    virtual void handle(const SDL_Event&) {}
    // At least once a tick.
    virtual void update(Time) {}
    virtual void draw(double elapsed) = 0;
    // When the time that --seconds allows began.
    virtual std::optional<Time> began() const = 0;
    virtual bool is_game() const { return false; }
    // While it is, a page asks before it closes.
    virtual bool is_in_mid_match() const { return false; }
    // Only there for show, so it can be drawn seldom while nobody is at the keys.
    virtual bool is_backdrop() const { return false; }
    // Before it is destroyed. It may take a moment.
    virtual void finish() {}
};

}  // namespace kickabout
