#pragma once

#include "server/lobby/applicants.hpp"
#include "server/lobby/capacity.hpp"
#include "server/lobby/club.hpp"
#include "server/lobby/invites.hpp"
#include "server/lobby/sessions.hpp"
#include "server/lobby/status.hpp"

namespace kickabout {

// Decides who each login is: someone new, someone coming back, or someone to turn away.
class Logins {
public:
    Logins(const LobbySettings& settings, const ServerContent& content, Sessions& sessions,
           const RoomTable& rooms, Admission& admission, const Club& club, Capacity& capacity,
           const Invites& invites, Counters& counters)
        : settings_(settings),
          content_(content),
          sessions_(sessions),
          rooms_(rooms),
          admission_(admission),
          club_(club),
          capacity_(capacity),
          invites_(invites),
          counters_(counters) {}

    // Of every session that is greeting. While `draining`, only those who come back get in.
    void answer_all(bool draining, Time now);
    void welcome(const PlayerSession& session);
    void set_web_address(const WebAddress& web) { web_ = web; }
    std::vector<Applicant> applicants(Time now) const;

private:
    void answer(PlayerSession& greeted, bool draining, Time now);
    void check_password(const PlayerSession& greeted, Time now);
    void check_is_a_member(const PlayerSession& greeted, Time now);

    const LobbySettings& settings_;
    const ServerContent& content_;
    Sessions& sessions_;
    const RoomTable& rooms_;
    Admission& admission_;
    const Club& club_;
    Capacity& capacity_;
    const Invites& invites_;
    Counters& counters_;
    WebAddress web_;
    Applicants applicants_;
};

}  // namespace kickabout
