#pragma once

#include <variant>

#include "shared/content/map_entry.hpp"
#include "shared/protocol/messages.hpp"

namespace kickabout {

// What whoever runs a room can have done in it. The lobby has checked their right, and that it makes sense.
namespace steward {

struct Start {};
struct Restart {};
struct Shuffle {};
struct Swap {};

struct SetPaused {
    bool paused = true;
};

struct SetLocked {
    bool locked = true;
};

struct SetReadyCheck {
    bool on = true;
};

struct SetReady {
    PersonId id = 0;
    bool ready = true;
};

// Also for someone who is about to be taken out of the room, since it costs them no forfeit.
struct Move {
    PersonId id = 0;
    SeatChoice to = SeatChoice::watch;
};

struct HandOver {
    PersonId id = 0;
};

struct NameTeam {
    Team team = Team::left;
    std::string name;
};

struct ChangeStage {
    StageChoice stage;
    std::optional<Skill> bots;
};

}  // namespace steward

using StewardCommand =
    std::variant<steward::Start, steward::Restart, steward::Shuffle, steward::Swap, steward::SetPaused,
                 steward::SetLocked, steward::SetReadyCheck, steward::SetReady, steward::Move,
                 steward::HandOver, steward::NameTeam, steward::ChangeStage>;

}  // namespace kickabout
