#pragma once

#include "server/events/events.hpp"

namespace kickabout {

struct RoomSettings {
    RoomId id = 0;
    std::string name, password;
    StageChoice stage;
    std::optional<Skill> bots;
    int idle_seconds = 45;
    Tick first_tick = 0;
    std::uint32_t seed = 0;
    std::optional<PublicKey> host_key;  // of the player whose game runs the server
    RecordingSettings recording;
    std::shared_ptr<const KeptFiles> kept_files = std::make_shared<const KeptFiles>();  // for the recordings
    bool named_by_server = false;
    bool has_owner = false;   // whoever enters it first, to begin with
    bool quick_match = true;  // may send strangers here
    RoomState state_at_first;
    std::string invite;              // stands for the password in links
    std::optional<PublicKey> owner;  // from before it emptied, for whom it is kept

    // For this room, or one like it. It holds no secret.
    RoomRequest as_request() const {
        return {stage.mode, stage.team_size, name, stage.map, stage.rules, bots, "", stage.limits};
    }
};

}  // namespace kickabout
