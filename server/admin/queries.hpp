#pragma once

#include <nlohmann/json_fwd.hpp>

#include "server/admin/league_commands.hpp"
#include "server/pages/links.hpp"

namespace kickabout {

// Answers the commands that only read. Each answer is a record or a list of them, which these functions put
// into the form that the asker wants. They wait for the database, so none belongs on the tick's thread. They
// throw to refuse.
class Queries {
public:
    Queries(Controls& controls, Store& store, LeagueCommands& commands, const Links& links)
        : controls_(controls), store_(store), commands_(commands), links_(links) {}

    Reply reply_to(const Query& query, const Issuer& issuer) const;
    std::string json_for(const Query& query) const;
    std::string csv_for(command::ListResults query) const;
    static nlohmann::json schema_for(const Query& query);

private:
    struct Handler;

    Controls& controls_;
    Store& store_;
    LeagueCommands& commands_;
    const Links& links_;
};

std::string json_text_of(const LobbyStatus& status, const std::string& store_trouble);
// Gives what a console shows, with no newline at the end.
std::string text_of(const Reply& reply);
std::string help_for_admins();

}  // namespace kickabout
