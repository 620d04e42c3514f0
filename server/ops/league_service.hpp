#pragma once

#include "server/ops/admin/commands.hpp"
#include "server/ops/pages/league_pages.hpp"
#include "server/ops/server_controls.hpp"

namespace kickabout {

// Puts a League to work on a Server: its bans, members, table and cup, its commands and its pages.
class LeagueService {
public:
    // Before the server runs. Both must outlive it.
    LeagueService(League& league, Server& server, const ConfigSource& source, const ServerSetup& setup);

    ServerControls& controls() { return controls_; }
    Commands& commands() { return commands_; }

    // Before `run`: the server's web port, with the league's pages on it. Throws if the address can't be had.
    Address open_web_port(WebSettings settings);
    // The same as Server::run. When it returns, `finish` must still be called.
    void run(const std::function<bool(Duration work)>& after_tick);
    // Returns once all that was played is in the database, in the spool or, failing both, in the log.
    void finish();

    // Carries out a command that was typed in the game, and answers it. It has a thread of its own.
    std::function<void(const Command&)> answer = [this](const Command& command) { answer_in_chat(command); };

private:
    void answer_in_chat(const Command& command);
    void read_league();

    League& league_;
    Server& server_;
    ServerControls controls_;
    Commands commands_;
    LeaguePages pages_;
    const std::shared_ptr<PageDesk> desk_ = std::make_shared<PageDesk>();
    std::shared_ptr<void> open_desk_;
    Worker players_commands_{32};
    std::jthread bans_;
};

}  // namespace kickabout
