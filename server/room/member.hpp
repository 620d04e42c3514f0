#pragma once

#include "server/room/guest.hpp"
#include "server/room/input_buffer.hpp"
#include "server/room/snapshot_pacer.hpp"
#include "server/room/snapshot_source.hpp"

namespace kickabout {

// A room's exchange with one connection, for one epoch: its inputs coming in, and snapshots going out.
class Member {
public:
    Member(Guest& guest, std::vector<int> seats)
        : guest_(&guest), seats_(std::move(seats)), buffers_(seats_.size()) {}

    Guest& guest() const { return *guest_; }
    const std::vector<int>& seats() const { return seats_; }

    // `now` is the last tick stepped.
    void receive(const InputPacket& packet, Tick now, Time arrived);
    // Fills in its seats' inputs. Returns whether they were in time, or nothing if none are expected.
    std::optional<bool> take_inputs(Tick tick, Inputs& inputs);
    // Adds the changes that are waiting for the ticks after the world's, up to `share` for each seat.
    void list_upcoming(const World& world, std::size_t share, std::vector<UpcomingInput>& upcoming) const;
    bool wants_snapshot(Tick tick) const { return guest_->peer && pacer_.is_due(tick); }
    void describe(SnapshotSource& source, std::span<const UpcomingInput> upcoming, Tick tick, Time now,
                  Snapshot& snapshot) const;

private:
    Guest* guest_;
    std::vector<int> seats_;
    std::vector<InputBuffer> buffers_;
    std::optional<Tick> acknowledged_, newest_input_;
    Tick last_packet_ = 0;  // its newest input
    Time last_packet_arrived_;
    std::uint8_t late_inputs_ = first_count;
    SnapshotPacer pacer_;
};

}  // namespace kickabout
