#pragma once

#include <mutex>

#include "server/admin/controls.hpp"
#include "server/store/store.hpp"

namespace kickabout {

// Carries out the commands that change the league or the server's files. The store is the one truth: a ban or
// a membership is in force once it is on the disk, and the lobby is then given the whole list.
class LeagueCommands {
public:
    LeagueCommands(Controls& controls, Store& store) : controls_(controls), store_(store) {}

    // Call from any thread but the tick's. It returns what was done, or throws.
    Notice carry_out(const LeagueCommand& command, const Request& request);
    // Gives the lobby the bans as they are stored now.
    void enforce_bans();

private:
    struct Handler;

    Controls& controls_;
    Store& store_;
    std::mutex mutex_;  // It makes the lobby get the lists in the order that they were stored.
};

// Both include bans or mutes that have ended, so that they hold again if the clock is put back.
std::vector<Ban> bans_for_lobby(Store& store);
AccessList access_list_in(Store& store);

}  // namespace kickabout
