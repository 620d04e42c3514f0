#pragma once

#include "server/ops/admin/moderation.hpp"

namespace kickabout {

struct CommandReply {
    enum class Outcome { done, failed, misused };
    Outcome outcome;
    std::string text;  // plain, with no newline at the end
};

// The admin commands, the same on the console, the Unix socket and HTTP.
class Commands {
public:
    Commands(Controls& controls, Store& store)
        : controls_(controls), store_(store), moderation_(controls, store) {}

    // From any thread but the tick's. `origin` says in the log who changed something.
    CommandReply run(const std::string& line, std::string_view origin);
    Moderation& moderation() { return moderation_; }

    static std::string help();

private:
    struct Command;
    static const std::vector<Command>& all();

    std::string status(CommandLine& line);
    std::string rooms(CommandLine& line);
    std::string players(CommandLine& line);
    std::string bans(CommandLine& line);
    std::string results(CommandLine& line);
    std::string times(CommandLine& line) { return list_records(line, true); }
    std::string old_times(CommandLine& line) { return list_records(line, false); }
    std::string paths(CommandLine& line);
    std::string kick(CommandLine& line) { return moderation_.kick(line); }
    std::string ban(CommandLine& line) { return moderation_.ban(line); }
    std::string unban(CommandLine& line) { return moderation_.unban(line); }
    std::string say(CommandLine& line);
    std::string reload(CommandLine& line);
    std::string backup(CommandLine& line);
    std::string restore(CommandLine& line);
    std::string drain(CommandLine& line);

    std::string list_records(CommandLine& line, bool of_present_courses);

    Controls& controls_;
    Store& store_;
    Moderation moderation_;
};

}  // namespace kickabout
