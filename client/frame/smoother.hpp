#pragma once

#include <array>

#include "client/frame/point.hpp"
#include "shared/sim/world.hpp"
#include "shared/system/clock.hpp"

namespace kickabout {

// Where to draw each body: part of the way between two ticks, plus what is left of past corrections.
class Smoother {
public:
    // This is in pixels. The limit is lower above 60 frames a second, and doubles for a large error.
    static constexpr double max_fade_per_frame = 14;

    // The furthest that a player and a ball were moved.
    struct Correction {
        double players = 0, balls = 0;
    };

    // Shows the moment `fraction` of the way from `previous` to `current`.
    void show(const World& previous, const World& current, double fraction, Duration elapsed);
    // Call this when the same moment has been replayed. It keeps the picture where it is, to fade from there.
    Correction correct(const World& previous, const World& current);

    Point player(int seat) const { return players_[seat].drawn(); }
    Point ball(int index) const { return balls_[index].drawn(); }

    // Returns the furthest that a correction moved any body in the last `show`.
    double last_shift() const { return last_shift_; }

private:
    struct Track {
        Point exact, error;
        int cuts = -1;

        Point drawn() const { return exact + error; }
    };

    template <class Use>
    void for_each_track(const World& previous, const World& current, Use use);

    std::array<Track, max_room_seats> players_;
    std::array<Track, max_balls> balls_;
    double fraction_ = 1, last_shift_ = 0;
};

}  // namespace kickabout
