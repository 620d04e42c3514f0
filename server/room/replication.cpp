#include "server/room/replication.hpp"

#include <stdexcept>
#include <utility>

#include "shared/protocol/codec.hpp"

namespace kickabout {

Replication::Replication() {
    constexpr std::size_t usual_most_changes = 64;
    upcoming_.reserve(Snapshot::max_upcoming);
    snapshot_.changes.reserve(usual_most_changes);
}

void Replication::begin_round(std::shared_ptr<const Stage> stage) {
    snapshots_ = std::make_unique<SnapshotSource>(*stage);
    stage_ = std::move(stage);
}

void Replication::remove(PersonId id) {
    std::erase_if(streams_, [&](const ClientStream& stream) { return stream.id() == id; });
}

void Replication::begin_epoch(PersonId id, EnterRoom room, Outbox& outbox) {
    ClientStream& stream = stream_of(id);
    room.epoch = stream.epoch() + 1;
    stream = ClientStream(id, room.epoch, room.seats);
    send(id, std::move(room), outbox);
}

void Replication::send(PersonId id, const ServerMessage& message, Outbox& outbox) {
    outbox.add(id, stream_of(id).epoch(), Channel::control, encoded(message));
}

void Replication::broadcast(const ServerMessage& message, Outbox& outbox) {
    const Bytes bytes = encoded(message);
    for (const ClientStream& stream : streams_)
        outbox.add(stream.id(), stream.epoch(), Channel::control, bytes);
}

void Replication::receive(PersonId id, const InputPacket& packet, Tick now, Time arrived) {
    stream_of(id).receive(packet, now, arrived);
}

InputsCounted Replication::begin_step(const World& world, Role role, Inputs& inputs) {
    snapshots_->expect_step(world, role);
    InputsCounted counts;
    for (ClientStream& stream : streams_) stream.take_inputs(world.tick + 1, inputs, counts);
    return counts;
}

void Replication::send_snapshots(const World& world, Time now, Outbox& outbox) {
    const bool stands_still = std::exchange(last_tick_, world.tick) == world.tick;
    snapshots_->store(world);
    upcoming_.clear();
    // Each seat gets a share, or one client's flurry of changes would crowd out the rest.
    std::size_t seated = 0;
    for (const ClientStream& stream : streams_) seated += stream.seats().size();
    const std::size_t share =
        std::max<std::size_t>(1, Snapshot::max_upcoming / std::max<std::size_t>(1, seated));
    for (const ClientStream& stream : streams_) stream.list_upcoming(world, share, upcoming_);
    for (ClientStream& stream : streams_) {
        if (!stands_still && !stream.wants_snapshot(world.tick)) continue;
        stream.write_snapshot(*snapshots_, upcoming_, now, snapshot_, bytes_);
        outbox.add(stream.id(), stream.epoch(), Channel::state, bytes_);
    }
}

ClientStream& Replication::stream_of(PersonId id) {
    const auto found = std::ranges::find(streams_, id, &ClientStream::id);
    if (found == streams_.end()) throw std::logic_error("there is no client " + std::to_string(id));
    return *found;
}

}  // namespace kickabout
