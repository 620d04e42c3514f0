#include "server/room/snapshot_source.hpp"

#include <utility>

namespace kickabout {

SnapshotSource::SnapshotSource(const Stage& stage) : stage_(stage), codec_(stage) {
    codec_.encode(new_world(stage), whole_);
    changes_.reserve(static_cast<std::size_t>(stage.seats) * (Snapshot::max_steps + 1));
}

void SnapshotSource::expect_step(const World& world, Role role) {
    next_follows_ = std::exchange(role_, role) == role && stored_ && hash(world, stage_) == hash_;
}

void SnapshotSource::store(const World& world) {
    steps_ = std::exchange(next_follows_, false) ? std::min(steps_ + 1, Snapshot::max_steps) : 0;
    for (int seat = 0; seat < world.seat_count && steps_ > 0; ++seat) {
        const Input& input = world.players()[seat].input;
        if (input != newest_.players()[seat].input.held()) changes_.push_back({world.tick, seat, input});
    }
    const auto is_needed = [&](const Change& change) {
        return ticks_between(change.tick, world.tick) < steps_;
    };
    changes_.erase(changes_.begin(), std::ranges::find_if(changes_, is_needed));
    newest_.copy_from(world);
    hash_ = hash(world, stage_);
    stored_ = true;
    packed_ = false;
}

bool SnapshotSource::describe_steps(Tick acknowledged, Snapshot& snapshot) const {
    const int steps = ticks_between(acknowledged, newest_.tick);
    if (steps < 1 || steps > steps_) return false;
    snapshot.tick = shorten(newest_.tick);
    snapshot.steps = steps;
    snapshot.holds_kick_off = role_ == Role::holding_kick_off;
    snapshot.check = static_cast<std::uint8_t>(hash_);
    snapshot.world.clear();
    snapshot.changes.clear();
    for (auto change = changes_.rbegin();
         change != changes_.rend() && ticks_between(acknowledged, change->tick) > 0; ++change)
        snapshot.changes.push_back({change->seat, ticks_between(newest_.tick, change->tick), change->input});
    return true;
}

void SnapshotSource::describe_whole(Snapshot& snapshot) {
    if (!std::exchange(packed_, true)) codec_.encode(newest_, whole_);
    snapshot.tick = shorten(newest_.tick);
    snapshot.steps = 0;
    snapshot.changes.clear();
    snapshot.world = whole_;
}

}  // namespace kickabout
