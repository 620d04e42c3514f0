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

struct Departure {
    PeerId peer;
    StageChoice destination;
};

// One game: its world, who sits where, and the tick that takes their inputs and sends them snapshots.
class Room {
public:
    // Throws if the catalogue can't give that stage.
    Room(RoomSettings settings, const Catalogue& catalogue, Transport& transport);

    const RoomSettings& settings() const { return settings_; }
    const World& world() const { return round_->world; }
    const Stage& stage() const { return round_->stage; }
    bool empty() const { return members_.empty(); }
    // A seat that a bot holds is free.
    int free_seats() const;

    // `epoch` is the connection's, and is raised whenever it must forget what it knew.
    // Returns the profiles as they were settled.
    std::vector<Profile> join(PeerId peer, Epoch& epoch, const std::vector<Profile>& players);
    void leave(PeerId peer);
    void receive(PeerId peer, const InputPacket& packet, Time arrived);
    // Adds those who walked into a door. They stay until they are told to leave.
    void tick(Time now, std::vector<Departure>& departures);
    // Starts again if the catalogue now gives another stage.
    void refresh();

private:
    // All that lasts for one map.
    struct Round {
        Round(std::string map_name, Stage played, Tick tick, std::uint32_t seed);

        std::string map;
        Stage stage;
        World world;
        SnapshotSource snapshots;
    };

    struct Seat {
        Profile profile;
        bool human = false;
        InputBuffer inputs;
        std::unique_ptr<Bot> bot;
    };

    // One connection.
    struct Member {
        PeerId peer = 0;
        Epoch* epoch = nullptr;
        std::vector<int> seats;
        bool in_doorway = false;
        std::optional<Tick> acknowledged, newest_input;
        Tick last_packet = 0;  // its newest input
        Time last_packet_arrived;
        std::uint8_t late_inputs = 0;
    };

    void begin_round(const std::string& map, Stage stage, bool carries_on);
    void move_on();
    void watch_doors(std::vector<Departure>& departures);
    void announce_round(Member& member);
    int best_free_seat() const;
    void occupy(int seat, const Profile& wish);
    void vacate(int seat);
    void send_roster();
    void send_snapshot(const Member& member, Time now);

    RoomSettings settings_;
    const Catalogue& catalogue_;
    Transport& transport_;
    Random random_;
    std::unique_ptr<Round> round_;
    std::vector<Seat> seats_;
    std::vector<Member> members_;
    // Kept between ticks for their memory.
    Snapshot snapshot_;
    Bytes bytes_;
};

}  // namespace kickabout
