#pragma once

#include <mutex>

#include "server/ops/admin/command_line.hpp"
#include "server/ops/controls.hpp"
#include "server/ops/store/store.hpp"

namespace kickabout {

struct CommandReply {
    enum class Outcome { done, failed, misused };
    Outcome outcome;
    std::string text;  // plain, with no newline at the end
};

// The admin commands, the same on the console, the Unix socket and HTTP.
class Commands {
public:
    Commands(Controls& controls, Store& store) : controls_(controls), store_(store) {}

    // From any thread but the tick's. `origin` says in the log who changed something.
    CommandReply run(const std::string& line, std::string_view origin);

    static std::string help();

private:
    struct Command;
    static const std::vector<Command>& all();

    std::string status(CommandLine& line);
    std::string rooms(CommandLine& line);
    std::string players(CommandLine& line);
    std::string bans(CommandLine& line);
    std::string results(CommandLine& line);
    std::string times(CommandLine& line);
    std::string kick(CommandLine& line);
    std::string ban(CommandLine& line);
    std::string unban(CommandLine& line);
    std::string say(CommandLine& line);
    std::string reload(CommandLine& line);
    std::string drain(CommandLine& line);

    PersonStatus find_person(const std::string& id_or_name);

    Controls& controls_;
    Store& store_;
    std::mutex mutex_;  // so that the lobby gets lists of bans in the order that they were stored
};

// The stored bans that are in force, as the lobby wants them.
std::vector<Ban> bans_in_force(Store& store);

}  // namespace kickabout
