#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "client/frame/smoother.hpp"
#include "client/session/prediction.hpp"
#include "shared/sim/world.hpp"
#include "shared/system/clock.hpp"

namespace kickabout {

// Draws each player at a tick of their own. Ours run a little ahead of the world, to answer their keys
// sooner. Others stay in the past, where less of them is guessed, for as long as they are too far from the
// ball and from ours for that to matter.
class TimeShifts {
public:
    static constexpr int max_lag_ticks = 12;

    // Call this with each world that is confirmed or predicted. A later world for a tick replaces the
    // earlier.
    void note(const World& world);
    // `guessed_ticks` is how far `world` is past what is known of the others, and `head_start` how far past
    // it ours are to be.
    void follow(const World& world, std::span<const int> own_seats, double guessed_ticks, double head_start,
                Duration elapsed);
    // Shifts the players of `world` to where they are to be drawn.
    void apply(World& world) const;

private:
    struct Past {
        Tick tick = 0;
        std::vector<Player> players;
    };
    const Player* player_at(Tick tick, int seat) const;

    std::array<Past, 32> past_;  // The tick is the index.
    std::array<double, max_room_seats> lag_ticks_{};
};

// How many ticks the picture stays behind the keys. The player's own character has the shorter delay, and the
// rest of the world the longer, each tick of which is one less to guess of the others.
class InputDelay {
public:
    static constexpr int usual_limit = 2, max_head_start = 2;

    InputDelay(int limit, double ping_ms) : wanted_(wanted_at(ping_ms, limit)), ticks_(wanted_) {}

    // The delay changes slowly, since time in the picture stretches meanwhile.
    void follow(double ping_ms, int limit, Duration elapsed) {
        constexpr double slack_ms = 5, ticks_a_second = 1.5;
        wanted_ =
            std::clamp(wanted_, wanted_at(ping_ms - slack_ms, limit), wanted_at(ping_ms + slack_ms, limit));
        const double most = ticks_a_second * to_seconds(elapsed);
        ticks_ = std::clamp<double>(wanted_, ticks_ - most, ticks_ + most);
    }
    double world_ticks() const { return ticks_ + head_start(); }
    // Returns how far the player's character is ahead of the world. More would show where it meets the ball.
    double head_start() const { return std::min<double>(ticks_, max_head_start); }

private:
    static int wanted_at(double ping_ms, int limit) {
        constexpr double ping_ms_for_each_tick = 42;
        return std::clamp(static_cast<int>(ping_ms / ping_ms_for_each_tick), 0, limit);
    }

    int wanted_;
    double ticks_;
};

// What is drawn of a prediction, with its corrections smoothed.
class Presentation {
public:
    // This must not outlive `prediction` or `delay`. `shifts_players` turns on TimeShifts.
    Presentation(Prediction& prediction, const InputDelay& delay, bool shifts_players);
    Presentation(const Presentation&) = delete;

    // Shows the moment `fraction` of the way to the prediction's tick from the one before.
    void show(double fraction, double ping_ms, Duration elapsed);
    // Call this after a replay.
    Smoother::Correction correct();

    const World& world() const { return world_; }
    const Smoother& positions() const { return smoother_; }

private:
    void compose();

    const Prediction& prediction_;
    const InputDelay& delay_;
    std::optional<TimeShifts> shifts_;
    World before_, world_;
    Smoother smoother_;
};

}  // namespace kickabout
