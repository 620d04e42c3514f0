#include "server/room/snapshot_source.hpp"

#include "shared/sim/step.hpp"

namespace kickabout {

SnapshotSource::SnapshotSource(const Stage& stage) : codec_(stage) {
    codec_.encode(new_world(stage), nullptr, packed_[0]);
    for (Bytes& bytes : packed_) bytes.reserve(packed_[0].size());
}

void SnapshotSource::store(const World& world) {
    history_.store(world);
    newest_ = world.tick;
    for (Bytes& bytes : packed_) bytes.clear();
}

void SnapshotSource::describe_newest(std::optional<Tick> acknowledged, Snapshot& snapshot) {
    int age = acknowledged && history_.find(*acknowledged) ? ticks_between(*acknowledged, newest_) : 0;
    // When everything has changed a delta is the larger, and only a whole world is sure to fit.
    if (packed_against(age).size() > max_world_bytes) age = 0;
    snapshot.tick = shorten(newest_);
    snapshot.baseline_age = age;
    snapshot.world = packed_against(age);
}

const Bytes& SnapshotSource::packed_against(int age) {
    Bytes& bytes = packed_[age];
    if (bytes.empty())
        codec_.encode(*history_.find(newest_), age > 0 ? history_.find(newest_ - age) : nullptr, bytes);
    return bytes;
}

}  // namespace kickabout
