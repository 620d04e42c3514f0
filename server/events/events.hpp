#pragma once

#include <memory>
#include <variant>

#include "server/events/match_result.hpp"
#include "server/events/recording_settings.hpp"
#include "shared/content/published_art.hpp"
#include "shared/protocol/messages.hpp"
#include "shared/sim/events.hpp"
#include "shared/sim/world.hpp"

// What a server tells its log, store, recordings and metrics. Each event carries all that they need, since
// the person or the room may be gone by the time it is read.
namespace kickabout {

// Never used again while the server runs, as a room's name is.
using RoomId = std::uint64_t;

struct Identity {
    std::vector<std::string> names;  // of everyone at that keyboard
    PublicKey key{};
    std::string address, host;  // the second is what a ban would name
};

struct PlayerJoined {
    Identity who;
    std::string room;
    bool resumed = false;
};

struct PlayerLeft {
    Identity who;
    std::string room;
};

// The next few ticks of a match that is being recorded.
struct Footage {
    // The same object for the whole of one match.
    struct Setup {
        RecordingSettings settings;
        std::string map;
        std::shared_ptr<const Stage> stage;
        std::shared_ptr<const Catalogue> catalogue;
        std::shared_ptr<const KeptFiles> kept_files;
    };
    struct Frame {
        World world;
        Events events;
        std::shared_ptr<const Roster> roster;
    };

    RoomId room = 0;
    std::shared_ptr<const Setup> setup;
    std::vector<Frame> frames;
    bool last = false;
};

struct RoomWarning {
    std::string room, text;
};

// It threw, and is gone.
struct RoomFailed {
    RoomId id = 0;
    std::string room, cause;
};

using ServerEvent = std::variant<PlayerJoined, PlayerLeft, MatchResult, Footage, RoomWarning, RoomFailed>;

}  // namespace kickabout
