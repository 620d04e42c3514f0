#pragma once

#include <span>
#include <tuple>

#include "server/room/client_stream.hpp"
#include "shared/protocol/basics.hpp"
#include "shared/protocol/channel.hpp"
#include "shared/protocol/messages.hpp"

namespace kickabout {

struct Packet {
    PersonId to = 0;
    Epoch epoch = 0;  // This is the recipient's epoch, as of this packet.
    Channel channel = Channel::control;
    Bytes bytes;
};

// Packets in the order of sending. It keeps their memory when cleared, so that a tick allocates nothing.
class Outbox {
public:
    void add(PersonId to, Epoch epoch, Channel channel, const Bytes& bytes) {
        if (count_ == packets_.size()) packets_.emplace_back().bytes.reserve(max_datagram_message_bytes);
        Packet& packet = packets_[count_++];
        std::tie(packet.to, packet.epoch, packet.channel) = std::tie(to, epoch, channel);
        packet.bytes.assign(bytes.begin(), bytes.end());
    }

    std::span<const Packet> packets() const { return std::span(packets_).first(count_); }
    void clear() {
        count_ = 0;
        has_news = false;
    }

    bool has_news = false;  // There has just been a goal or a result, which must be saved before it is shown.

private:
    std::vector<Packet> packets_;
    std::size_t count_ = 0;
};

// A room's side of the wire, for inputs, snapshots and messages. It knows nothing of teams or scores.
class Replication {
public:
    Replication();

    const std::shared_ptr<const Stage>& stage() const { return stage_; }
    // After this, every client needs a new epoch.
    void begin_round(std::shared_ptr<const Stage> stage);
    // Gives null until the round has had a tick.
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
    // These are kept between ticks so that their memory is reused.
    std::vector<InputChange> upcoming_;
    Snapshot snapshot_;
    std::optional<Tick> last_tick_;  // The last snapshots were of this tick.
    Bytes bytes_;
};

}  // namespace kickabout
