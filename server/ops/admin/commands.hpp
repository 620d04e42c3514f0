#pragma once

#include "server/ops/admin/membership.hpp"
#include "server/ops/admin/queries.hpp"

namespace kickabout {

struct CommandReply {
    enum class Outcome { done, failed, misused };

    Outcome outcome;
    std::string text;  // plain, with no newline at the end
    std::string json;

    int http_status() const { return std::array{200, 409, 400}[static_cast<std::size_t>(outcome)]; }
};

// Carries out a command from the console, the Unix socket or HTTP, or a moderator's from the game.
class Commands {
public:
    Commands(Controls& controls, Store& store, const Links& links)
        : controls_(controls), store_(store), queries_(controls, store, moderation_, links) {}

    // From any thread but the tick's. `origin` says in the log who changed something.
    CommandReply run(const std::string& line, std::string_view origin);
    // It also answers for whatever `make` throws.
    CommandReply run(const std::function<Command()>& make);

    Moderation& moderation() { return moderation_; }
    Queries& queries() { return queries_; }

    // After a command that may have changed the table or the courses.
    std::function<void()> on_league_changed = [] {};

private:
    std::string change(const Command& command);
    std::string reload();
    std::string void_result(const Command& command);
    std::string close_season();

    Controls& controls_;
    Store& store_;
    Moderation moderation_{controls_, store_};
    Membership membership_{controls_, store_, moderation_};
    Queries queries_;
};

}  // namespace kickabout
