#include "client/modes/football/goal_replay.hpp"

#include <utility>

#include "shared/sim/step.hpp"

namespace kickabout {
namespace {

// These are ticks of play, before it is slowed down.
constexpr int longest_replay_ticks = 3 * ticks_per_second, shortest_replay_ticks = ticks_per_second / 2;
constexpr int ticks_after_goal = 20;
// Bodies would slide across a longer gap, as after an outage.
constexpr int longest_gap_ticks = ticks_per_second / 2;

}  // namespace

void GoalReplay::update(const Frame& live, bool enabled) {
    const bool was_playing = std::exchange(progress_, std::nullopt).has_value();
    if (!live.confirmed) return;
    const Football& match = std::get<Football>(live.world.mode);
    record(*live.confirmed);
    skipped_ =
        live.confirmed->phase == Phase::goal &&
        (skipped_ || std::ranges::any_of(live.own_seats, [&](int seat) { return match.skips_replay[seat]; }));
    const bool saw_goal = history_.front().phase != Phase::goal && history_.back().phase == Phase::goal;
    if (!enabled || skipped_ || !saw_goal || live.world.phase != Phase::goal) return;

    const FootballRules& rules = live.stage.rules.football;
    const double length =
        std::min<double>((rules.goal_ticks - rules.goal_banner_ticks) * speed, longest_replay_ticks);
    const double played = (live.world.ticks_in_phase() + live.fraction - rules.goal_banner_ticks) * speed;
    if (length < shortest_replay_ticks || played < 0 || played > longest_replay_ticks) return;
    progress_ = std::min(played / length, 1.0);
    const int goal = ticks_between(history_.front().tick, history_.back().phase_since);
    const std::size_t frame_before = frame_;
    play_to(std::max(0.0, goal + ticks_after_goal - length) + played);

    // Snapshots carry no events, so the kicks and bounces are found by stepping each tick again.
    events_.clear();
    for (std::size_t frame = frame_before; was_playing && frame < frame_; ++frame) {
        World world = history_[frame];
        Inputs inputs{};
        std::ranges::transform(history_[frame + 1].players(), inputs.begin(), &Player::input);
        for (const Event& event : step(world, inputs, live.stage, Role::prediction)) events_.push_back(event);
    }
}

void GoalReplay::record(const World& confirmed) {
    const bool after_goal = confirmed.phase == Phase::goal;
    if (!history_.empty()) {
        const World& last = history_.back();
        const int gap = ticks_between(last.tick, confirmed.tick);
        const bool same_goal =
            gap > 0 && last.phase == Phase::goal && after_goal && last.phase_since == confirmed.phase_since;
        const bool has_enough = confirmed.ticks_in_phase() > longest_replay_ticks ||
                                std::ssize(history_) > 2 * (longest_replay_ticks + 1);
        if (gap == 0 || (same_goal && has_enough)) return;
        if (!same_goal && (last.phase == Phase::goal || gap < 0 || gap > longest_gap_ticks)) history_.clear();
    }
    history_.push_back(confirmed);
    while (!after_goal && ticks_between(history_.front().tick, confirmed.tick) > longest_replay_ticks)
        history_.pop_front();
}

// `tick` counts from the start of the history.
void GoalReplay::play_to(double tick) {
    const auto time_of = [&](const World& world) -> double {
        return ticks_between(history_.front().tick, world.tick);
    };
    const auto next = std::ranges::upper_bound(history_.begin() + 1, history_.end() - 1, tick, {}, time_of);
    const World& previous = *(next - 1);
    frame_ = next - history_.begin();
    fraction_ = std::min((tick - time_of(previous)) / (time_of(*next) - time_of(previous)), 1.0);
    positions_.show(previous, *next, fraction_, {});
}

Frame GoalReplay::shown(const Frame& live) const {
    if (!progress_) return live;
    return {live.stage,     history_[frame_], positions_, live.roster,
            live.own_seats, events_,          fraction_,  live.elapsed * speed};
}

}  // namespace kickabout
