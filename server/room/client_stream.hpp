#pragma once

#include "server/room/input_buffer.hpp"
#include "server/room/room_events.hpp"
#include "server/room/snapshot_pacer.hpp"
#include "shared/protocol/world_codec.hpp"
#include "shared/sim/step.hpp"
#include "shared/system/clock.hpp"

namespace kickabout {

// A room's newest world, and the inputs that led to it for as far back as nothing but `step` has changed it.
class SnapshotSource {
public:
    explicit SnapshotSource(const Stage& stage);

    // Call just before each step. A world that is not as it was stored can't be reached by inputs.
    void expect_step(const World& world, Role role);
    void store(const World& world);
    const World* newest() const { return stored_ ? &newest_ : nullptr; }

    // Both fill in the tick and the world. `describe_steps` is for a client that has `acknowledged` that
    // tick, and returns false if the inputs since then are not enough.
    bool describe_steps(Tick acknowledged, Snapshot& snapshot) const;
    void describe_whole(Snapshot& snapshot);
    std::size_t whole_bytes() const { return whole_.size(); }

private:
    struct Change {
        Tick tick;
        int seat;
        Input input;
    };

    const Stage& stage_;
    WorldCodec codec_;
    World newest_;
    std::uint64_t hash_ = 0;
    Role role_ = Role::authority;
    bool stored_ = false, next_follows_ = false, packed_ = false;
    int steps_ = 0;  // This many steps led to the newest world, up to the most that a snapshot holds.
    std::vector<Change> changes_;  // The oldest is first.
    Bytes whole_;
};

// A room's exchange with one client, for one epoch: its inputs coming in, and snapshots going out.
class ClientStream {
public:
    ClientStream(PersonId id, Epoch epoch, std::vector<int> seats)
        : id_(id), epoch_(epoch), seats_(std::move(seats)), buffers_(seats_.size()) {}

    PersonId id() const { return id_; }
    Epoch epoch() const { return epoch_; }
    const std::vector<int>& seats() const { return seats_; }

    // `now` is the last tick stepped.
    void receive(const InputPacket& packet, Tick now, Time arrived);
    // Fills in its seats' inputs. A missing one is counted only once the client is heard from again, and
    // soon, so that a game that has died does not show as a late one.
    void take_inputs(Tick tick, Inputs& inputs, InputsCounted& counts);
    // Adds the changes that are waiting for the ticks after the world's, up to `share` for each seat.
    void list_upcoming(const World& world, std::size_t share, std::vector<InputChange>& upcoming) const;
    bool wants_snapshot(Tick tick) const { return pacer_.is_due(tick); }
    // Encodes the client's snapshot into `bytes`, using `snapshot` as scratch space.
    void write_snapshot(SnapshotSource& source, std::span<const InputChange> upcoming, Time now,
                        Snapshot& snapshot, Bytes& bytes);

private:
    void add_news_of_others(std::span<const InputChange> upcoming, Snapshot& snapshot) const;
    std::optional<InputReport> report_at(Tick tick, Time now) const;

    PersonId id_;
    Epoch epoch_;
    std::vector<int> seats_;
    std::vector<InputBuffer> buffers_;
    std::optional<Tick> acknowledged_, newest_input_;
    Tick last_packet_ = 0;  // This is the newest input's tick in the packet that came last.
    Time last_packet_arrived_;
    std::uint8_t late_inputs_ = first_count;
    int missed_uncounted_ = 0;
    bool heard_since_last_tick_ = false, wants_whole_worlds_ = false;
    SnapshotPacer pacer_;
};

}  // namespace kickabout
