#pragma once

#include "client/hosting/local_server.hpp"
#include "server/ops/league_service.hpp"

namespace kickabout {

// The league of a game that is hosted from the menu, in the player's data folder. Native only.
class HostedLeague {
public:
    // If that folder can't be used, the league lasts only for this game. Throws if even that can't be had.
    explicit HostedLeague(const std::shared_ptr<const Catalogue>& catalogue);

    League& league() { return *league_; }
    // How this differs from the player's usual league, or nothing.
    const std::string& warning() const { return warning_; }

    // Carries out a command that was typed in the game.
    void answer(LeagueService& service, const Command& command);
    std::optional<Listing> take_listing();

private:
    TemporaryFolder stand_in_;
    std::unique_ptr<DataFolder> folder_;
    std::unique_ptr<League> league_;
    std::string warning_;
    std::mutex mutex_;
    std::optional<Listing> listing_;
};

}  // namespace kickabout
