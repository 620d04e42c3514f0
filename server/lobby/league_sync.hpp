#pragma once

#include "server/lobby/cup_runner.hpp"

namespace kickabout {

// Takes in what the league's database says, and applies it to those who are on the server.
class LeagueSync {
public:
    LeagueSync(Admission& admission, PlayerDirectory& directory, Sessions& sessions, RoomTable& rooms,
               Requests& requests, CupRunner& cups, const Time& now)
        : admission_(admission),
          directory_(directory),
          sessions_(sessions),
          rooms_(rooms),
          requests_(requests),
          cups_(cups),
          now_(now) {}

    // These two replace the whole list.
    void set_bans(std::vector<Ban> bans);
    void set_access_list(const AccessList& access);
    void update(const LeagueUpdate& update);
    void restore_cup(Cup cup) { cups_.restore(std::move(cup)); }
    // Sends away whoever is banned, or is a stranger on a private server.
    void enforce();

    unsigned revision() const { return revision_; }  // It rises whenever either list is replaced.
    SavedAccess saved() const;
    // Takes whichever list the database has yet to give.
    void fall_back_on(const SavedAccess& saved);

private:
    Admission& admission_;
    PlayerDirectory& directory_;
    Sessions& sessions_;
    RoomTable& rooms_;
    Requests& requests_;
    CupRunner& cups_;
    const Time& now_;
    bool has_bans_ = false;
    std::optional<AccessList> access_;
    unsigned revision_ = 0;
};

}  // namespace kickabout
