#include "client/session/snapshot_reader.hpp"

#include "shared/sim/step.hpp"
#include "shared/system/log.hpp"

namespace kickabout {

bool SnapshotReader::read(const Snapshot& snapshot, Tick tick) {
    return snapshot.steps == 0 ? read_whole(snapshot, tick) : read_steps(snapshot, tick);
}

bool SnapshotReader::read_whole(const Snapshot& snapshot, Tick tick) {
    const auto world = std::make_shared<World>();
    if (!codec_.decode(snapshot.world, tick, *world)) return false;
    newest_ = {world, hash(*world, stage_)};
    return true;
}

bool SnapshotReader::read_steps(const Snapshot& snapshot, Tick tick) {
    if (!acknowledged_ || wants_whole_worlds_ || ticks_between(newest()->tick, tick) > snapshot.steps ||
        ticks_between(*acknowledged_, tick) > Snapshot::max_steps)
        return false;
    Shortcut own;
    Shortcut& shortcut = shortcuts_ ? (*shortcuts_)[newest_.hash % shortcuts_->size()] : own;
    if (!shortcut.to.world || shortcut.from != newest_.hash || shortcut.to.world->tick != tick)
        shortcut = {newest_.hash, take_steps(snapshot, tick)};
    if (static_cast<std::uint8_t>(shortcut.to.hash) != snapshot.check) {
        log_warning("this game and the server disagree on the physics, so it will download more");
        ++stats_.divergences;
        ask_for_whole_worlds();
        return false;
    }
    newest_ = shortcut.to;
    return true;
}

SnapshotReader::Confirmed SnapshotReader::take_steps(const Snapshot& snapshot, Tick tick) const {
    const Role role = snapshot.holds_kick_off ? Role::holding_kick_off : Role::authority;
    const auto world = std::make_shared<World>(*newest());
    while (world->tick != tick) step(*world, inputs_after(*world, snapshot.changes, tick), stage_, role);
    return {world, hash(*world, stage_)};
}

}  // namespace kickabout
