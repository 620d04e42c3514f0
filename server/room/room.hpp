#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/room/input_buffer.hpp"
#include "server/room/snapshot_source.hpp"
#include "shared/bot/bot.hpp"
#include "shared/content/catalogue.hpp"
#include "shared/net/transport.hpp"

namespace kickabout {

struct RoomSettings {
    std::string name;
    StageChoice stage;
    std::optional<Skill> bots;
    Tick first_tick = 0;
    std::uint32_t seed = 0;
};

// One game: its world, who sits where, and the tick that takes their inputs and sends them snapshots.
class Room {
public:
    // Throws if the catalogue can't give that stage.
    Room(RoomSettings settings, const Catalogue& catalogue, Transport& transport);

    const RoomSettings& settings() const { return settings_; }
    const World& world() const { return world_; }
    bool empty() const { return members_.empty(); }
    // A seat that a bot holds is free.
    int free_seats() const;

    void join(PeerId peer, Epoch epoch, const std::vector<Profile>& players);
    void leave(PeerId peer);
    void receive(PeerId peer, const InputPacket& packet, Time arrived);
    void tick(Time now);

private:
    struct Seat {
        Profile profile;
        bool human = false;
        InputBuffer inputs;
        std::unique_ptr<Bot> bot;
    };

    // One connection.
    struct Member {
        PeerId peer = 0;
        Epoch epoch = 0;
        std::vector<int> seats;
        std::optional<Tick> acknowledged, newest_input;
        Time newest_input_arrived;
        std::uint8_t late_inputs = 0;
    };

    int best_free_seat() const;
    void occupy(int seat, const Profile& wish);
    void vacate(int seat);
    void send_roster();
    void send_snapshot(const Member& member, Time now);

    RoomSettings settings_;
    const Catalogue& catalogue_;
    Transport& transport_;
    Stage stage_;
    World world_;
    SnapshotSource snapshots_;
    Random random_;
    std::vector<Seat> seats_;
    std::vector<Member> members_;
    // Kept between ticks for their memory.
    Snapshot snapshot_;
    Bytes bytes_;
};

}  // namespace kickabout
