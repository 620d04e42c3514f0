#pragma once

#include <functional>

#include "server/events/recording_settings.hpp"
#include "shared/content/published_art.hpp"
#include "shared/net/peer_address.hpp"
#include "shared/protocol/basics.hpp"
#include "shared/protocol/listing_messages.hpp"
#include "shared/protocol/room_messages.hpp"
#include "shared/system/clock.hpp"

// What a host gives a lobby.
namespace kickabout {

struct LobbySettings {
    std::string name = "Kickabout", password;
    std::string greeting;  // a line of chat for each newcomer
    int max_players = 256, max_per_address = 32, max_rooms = 256;
    int threads = 1;        // that run rooms; fixed at the start
    int idle_seconds = 45;  // without a key press, before a player makes way for one who waits
    Duration seat_held_for = std::chrono::seconds(60);  // for someone whose link has dropped
    int download_bytes_per_second = 2 << 20;            // to all clients together
    std::vector<RoomRequest> rooms;  // the host's own: always listed, and opened as described here
    std::vector<std::string> not_for_quick_match;  // of those, by name
    bool members_only = false;
    std::optional<PublicKey> host_key;  // of the player whose game runs this server
    Tick first_tick = 0;                // of every room
    PersonId first_person = 1;
    std::uint32_t seed = 0;
    RecordingSettings recording;
    // Bans and mutes end by this clock, as they do in the database.
    std::function<WallTime()> wall_clock = wall_time_now;
};

// Of whoever has that key or that address.
struct Ban {
    std::optional<PublicKey> key;
    std::optional<HostId> host;
    std::string reason;
    std::optional<WallTime> until;
    // Whether a key is let in from that address all the same.
    std::function<bool(const PublicKey&)> spares = [](const PublicKey&) { return false; };
    std::int64_t number = 0;
    std::string name;
};

// Those who have more rights than a stranger, or fewer.
struct AccessList {
    struct Member {
        PublicKey key{};
        std::string name;  // theirs alone; may be empty
        bool moderator = false;
    };
    struct Mute {
        PublicKey key{};
        std::string reason;
        std::optional<WallTime> until;
        std::string name;  // which they had when they were muted; may be empty
    };

    std::vector<Member> members;
    std::vector<Mute> mutes;
};

// The news from the league's database.
struct LeagueUpdate {
    LeagueListing boards;                // with no cup
    std::map<PublicKey, double> skills;  // those that have changed
    bool has_all_skills = false;         // so anyone who is not among them is a newcomer
};

// Slow to make, since it hashes the art.
struct ServerContent {
    explicit ServerContent(Catalogue loaded)
        : catalogue(std::make_shared<const Catalogue>(std::move(loaded))),
          art(*catalogue, PublishedArt::Keep::editable_files) {}

    std::shared_ptr<const Catalogue> catalogue;
    PublishedArt art;
};

}  // namespace kickabout
