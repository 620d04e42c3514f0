#pragma once

#include "server/lobby/admission.hpp"
#include "server/lobby/club.hpp"
#include "server/lobby/kept_rooms.hpp"
#include "server/lobby/matchmaker.hpp"

namespace kickabout {

// Gets someone the room that they ask for: one that is open, one that was kept, or a new one.
class RoomOpener {
public:
    RoomOpener(const ServerContent& content, RoomTable& rooms, const Matchmaker& matchmaker,
               Admission& admission, const Club& club, std::uint32_t seed)
        : content_(content),
          rooms_(rooms),
          matchmaker_(matchmaker),
          admission_(admission),
          club_(club),
          random_{seed} {}

    // Throws Refused if they can't go in.
    RoomId find_or_open(const Join& join, const PlayerSession& session, bool is_held_to_limits, Time now);
    // Throws as that would, but opens nothing.
    void check_may_enter(const Join& join, const PlayerSession& session, Time now) {
        choose(join, session, now);
    }
    void keep(RoomSettings settings, Time now) { kept_.keep(std::move(settings), now); }

private:
    struct Choice {
        const RoomSummary* open = nullptr;
        RoomSettings to_open;  // if none is
    };

    Choice choose(const Join& join, const PlayerSession& session, Time now);
    RoomSettings settings_for(const Join& join, const PlayerSession& session, Time now) const;
    void check_password(const RoomRequest& request, const RoomSettings& room, const PlayerSession& session,
                        Time now);

    const ServerContent& content_;
    RoomTable& rooms_;
    const Matchmaker& matchmaker_;
    Admission& admission_;
    const Club& club_;
    Random random_;
    KeptRooms kept_;
};

}  // namespace kickabout
