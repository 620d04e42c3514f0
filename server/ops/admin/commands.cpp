#include "server/ops/admin/commands.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "server/ops/admin/listings.hpp"
#include "shared/system/log.hpp"
#include "shared/system/platform.hpp"
#include "shared/system/program.hpp"
#include "shared/system/text.hpp"

namespace kickabout {

struct Commands::Command {
    std::string name, arguments;  // optional ones are in brackets
    std::string (Commands::*perform)(CommandLine&);
    bool changes_things;
    std::string help;
};

const std::vector<Commands::Command>& Commands::all() {
    static const std::vector<Command> commands{
        {"status", "", &Commands::status, false, "How the server is doing"},
        {"rooms", "", &Commands::rooms, false, "The open rooms"},
        {"players", "", &Commands::players, false, "Who is here, with their IDs"},
        {"bans", "", &Commands::bans, false, "The bans in force"},
        {"results", "[COUNT]", &Commands::results, false, "The latest matches"},
        {"times", "[MAP]", &Commands::times, false, "The castle's best times"},
        {"old-times", "[MAP]", &Commands::old_times, false, "Those set before their map or rules changed"},
        {"paths", "", &Commands::paths, false, "Where the data, the config and the content are"},
        {"kick", "PLAYER [REASON]", &Commands::kick, true, "Remove someone, by ID or name"},
        {"ban", "PLAYER|ADDRESS|KEY [TIME] [REASON]", &Commands::ban, true,
         "Keep someone out, for good or for a time such as 30m or 7d"},
        {"unban", "NUMBER|NAME|ADDRESS|KEY", &Commands::unban, true, "Lift a ban"},
        {"say", "TEXT", &Commands::say, true, "Tell everyone"},
        {"reload", "", &Commands::reload, true, "Read the config and the content again"},
        {"backup", "DIR", &Commands::backup, true, "Copy all that the server keeps into a new folder"},
        {"restore", "DIR", &Commands::restore, true, "Put a backup in place, while the server is stopped"},
        {"drain", "", &Commands::drain, true, "Let the matches finish, then stop"},
    };
    return commands;
}

std::string Commands::help() {
    Rows rows;
    for (const Command& command : all())
        rows.push_back({command.name + " " + command.arguments, command.help});
    rows.push_back({"help", "This list"});
    return columns(rows);
}

CommandReply Commands::run(const std::string& line, std::string_view origin) try {
    CommandLine words(line);
    const std::string name = lowered(words.word());
    if (name == "help") return {CommandReply::Outcome::done, help()};
    const auto command = std::ranges::find(all(), name, &Command::name);
    if (command == all().end()) throw UsageError(fmt::format("there is no command '{}'; try help", name));

    CommandLine ahead(line);
    ahead.word();
    const bool may_be_bare = command->arguments.empty() || command->arguments.starts_with('[');
    if (ahead.word().empty() ? !may_be_bare : command->arguments.empty())
        throw UsageError(fmt::format("usage: {} {}", name, command->arguments));

    if (!command->changes_things) return {CommandReply::Outcome::done, (this->*command->perform)(words)};
    const std::string text = (this->*command->perform)(words);
    log_info(fmt::format("admin ({}): {}", origin, text));
    return {CommandReply::Outcome::done, to_plain_text(text, max_line_characters)};
} catch (const UsageError& error) {
    return {CommandReply::Outcome::misused, to_plain_text(error.what(), max_line_characters)};
} catch (const std::exception& error) {
    return {CommandReply::Outcome::failed, to_plain_text(error.what(), max_line_characters)};
}

std::string Commands::status(CommandLine&) {
    return list_status(controls_.status());
}

std::string Commands::rooms(CommandLine&) {
    return list_rooms(controls_.status());
}

std::string Commands::players(CommandLine&) {
    return list_players(controls_.status());
}

std::string Commands::bans(CommandLine&) {
    return list_bans(moderation_.enforce_bans());
}

std::string Commands::results(CommandLine& line) {
    const std::string count = line.rest(max_id_characters);
    return list_results(store_.results.recent(count.empty() ? 20 : parse_whole_number(count, 1, 1000)));
}

std::string Commands::list_records(CommandLine& line, bool of_present_courses) {
    const std::string map = line.rest(max_id_characters);
    std::vector<BestTime> times =
        store_.best_times.list(map, map.empty() ? 3 : StoreLimits{}.times_per_course);
    std::map<std::pair<std::string, std::string>, std::optional<std::string>> versions;
    std::erase_if(times, [&](const BestTime& time) {
        const auto [course, is_new] = versions.try_emplace({time.map, time.rules});
        if (is_new) course->second = controls_.course_version(time.map, time.rules);
        return (time.version.empty() || time.version == course->second) != of_present_courses;
    });
    return list_times(times);
}

std::string Commands::paths(CommandLine&) {
    const ServerFiles files = controls_.files();
    const auto text = [](const std::filesystem::path& path) { return path.empty() ? "none" : path.string(); };
    return fmt::format("data     {}\nconfig   {}\ncontent  {}", text(files.data_dir), text(files.config),
                       text(files.content));
}

std::string Commands::say(CommandLine& line) {
    const std::string text = line.rest(max_chat_characters);
    controls_.say(text);
    return "said: " + text;
}

std::string Commands::reload(CommandLine&) {
    std::string report = controls_.reload();
    try {
        moderation_.enforce_bans();
    } catch (const std::runtime_error& error) {
        return fmt::format("{}; the bans could not be read again: {}", report, error.what());
    }
    return report;
}

std::string Commands::backup(CommandLine& line) {
    return back_up(controls_.files(), with_home_expanded(line.rest(max_line_characters)));
}

std::string Commands::restore(CommandLine&) {
    throw std::runtime_error("stop the server, then run: kickabout-server admin restore DIR");
}

std::string Commands::drain(CommandLine&) {
    return controls_.drain();
}

}  // namespace kickabout
