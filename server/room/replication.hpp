#pragma once

#include "server/room/client_stream.hpp"
#include "server/room/outbox.hpp"

namespace kickabout {

// A room's side of the wire: inputs in, snapshots and messages out. It knows nothing of teams or scores.
class Replication {
public:
    Replication();

    const std::shared_ptr<const Stage>& stage() const { return stage_; }
    // Every client then needs a new epoch.
    void begin_round(std::shared_ptr<const Stage> stage);
    // Null until the round has had a tick.
    const World* newest_world() const { return snapshots_->newest(); }

    void add(PersonId id, Epoch last_epoch) { streams_.emplace_back(id, last_epoch, std::vector<int>{}); }
    void remove(PersonId id);
    const std::vector<int>& seats_of(PersonId id) { return stream_of(id).seats(); }
    // Fills in the message's epoch, and sends it.
    void begin_epoch(PersonId id, EnterRoom room, Outbox& outbox);

    void send(PersonId id, const ServerMessage& message, Outbox& outbox);
    void broadcast(const ServerMessage& message, Outbox& outbox);

    void receive(PersonId id, const InputPacket& packet, Tick now, Time arrived);
    // Fills in the people's inputs for the step that `world` is about to take.
    InputsCounted begin_step(const World& world, Role role, Inputs& inputs);
    void send_snapshots(const World& world, Time now, Outbox& outbox);

private:
    ClientStream& stream_of(PersonId id);

    std::shared_ptr<const Stage> stage_;
    std::unique_ptr<SnapshotSource> snapshots_;
    std::vector<ClientStream> streams_;
    // Kept between ticks for their memory.
    std::vector<InputChange> upcoming_;
    Snapshot snapshot_;
    std::optional<Tick> last_tick_;  // of the last snapshots
    Bytes bytes_;
};

}  // namespace kickabout
