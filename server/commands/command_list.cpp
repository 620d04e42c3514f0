#include "server/commands/command_list.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "shared/system/program.hpp"

namespace kickabout {
namespace {

using Kind = Parameter::Kind;

Parameter required(const char* name, const char* shown, Kind kind = Kind::word,
                   int most = max_chat_characters) {
    return {name, shown, kind, true, most};
}

Parameter optional(const char* name, const char* shown, Kind kind = Kind::rest,
                   int most = max_chat_characters) {
    return {name, shown, kind, false, most};
}

Parameter option(const char* name, const char* shown) {
    return optional(name, shown, Kind::option, max_id_characters);
}

Parameter speech(Parameter parameter) {
    parameter.is_speech = true;
    return parameter;
}

std::vector<CommandSpec> list_commands() {
    using enum CommandSpec::Scope;
    using enum CommandSpec::Effect;
    using enum Rank;
    const Parameter who = required("player", "PLAYER"), only_who = required("player", "PLAYER", Kind::rest),
                    who_or_key = required("player", "PLAYER|KEY", Kind::rest),
                    length = optional("time", "TIME", Kind::duration),
                    reason = speech(optional("reason", "REASON")),
                    text = speech(required("text", "TEXT", Kind::rest)), count = optional("count", "COUNT"),
                    course = optional("map", "MAP"),
                    team = speech(optional("team", "TEAM", Kind::rest, max_name_characters)),
                    name = speech(optional("name", "NAME", Kind::rest, max_name_characters)),
                    folder = required("dir", "DIR", Kind::rest, max_line_characters),
                    map = option("map", "MAP"), rules = option("rules", "RULES"), size = option("size", "N"),
                    time = option("time", "SECONDS"), score = option("score", "GOALS");
    // clang-format off
    return {
        {"status", server, admin, reads, {}, "How the server is doing"},
        {"rooms", server, admin, reads, {}, "The open rooms"},
        {"players", server, admin, reads, {}, "Who is here, with their IDs"},
        {"bans", server, admin, reads, {}, "The bans in force"},
        {"mutes", server, admin, reads, {}, "The mutes in force"},
        {"members", server, admin, reads, {}, "The members and moderators"},
        {"acts", server, admin, reads, {count}, "Who has kicked, banned, muted or corrected what"},
        {"results", server, admin, reads, {count, option("before", "ID")}, "The latest matches"},
        {"table", server, admin, reads, {count, option("season", "N")}, "The league table"},
        {"cup", server, admin, reads, {}, "The latest cup, with its ties' numbers"},
        {"times", server, admin, reads, {course}, "The castle's best times"},
        {"old-times", server, admin, reads, {course}, "Those set before their map or rules changed"},
        {"paths", server, admin, reads, {}, "Where the data, the config and the content are"},
        {"pages", server, player, reads, {}, "The link to the league's web pages"},
        {"kick", server, moderator, is_recorded, {who, reason}, "Disconnect someone, by ID or name"},
        {"ban", server, moderator, is_recorded, {required("player", "PLAYER|ADDRESS|KEY"), length, reason},
         "Keep someone out, for good or for a time such as 30m or 7d"},
        {"unban", server, moderator, is_recorded, {required("ban", "NUMBER|NAME|ADDRESS|KEY", Kind::rest)},
         "Lift a ban"},
        {"mute", server, moderator, is_recorded, {required("player", "PLAYER|KEY"), length, reason},
         "Keep someone from writing, for good or for a time"},
        {"unmute", server, moderator, is_recorded, {who_or_key}, "Lift a mute"},
        {"allow", server, admin, is_recorded, {required("player", "PLAYER|KEY"), name},
         "Make someone a member, whose name is theirs alone"},
        {"let-in", server, moderator, is_recorded, {who_or_key}, "Make a member of someone who is asking to join"},
        {"disallow", server, admin, is_recorded, {who_or_key}, "End a membership"},
        {"grant", server, admin, is_recorded, {who_or_key}, "Make someone a moderator, and so a member"},
        {"revoke", server, admin, is_recorded, {who_or_key}, "Make a moderator a plain member"},
        {"close-season", server, admin, is_recorded, {}, "Put the table away, and begin a new one"},
        {"void-result", server, admin, is_recorded, {required("id", "ID"), reason},
         "Take a match out of the ratings and the records"},
        {"say", server, moderator, changes, {text}, "Tell everyone"},
        {"tell", server, admin, changes, {who, text}, "Tell one person"},
        {"reload", server, admin, changes, {}, "Read the config and the content again"},
        {"backup", server, admin, changes, {folder}, "Copy all that the server keeps into a new folder"},
        {"restore", server, admin, changes, {folder}, "Put a backup in place, while the server is stopped"},
        {"drain", server, admin, changes, {}, "Let the matches finish, then stop"},
        {"help", server, admin, reads, {}, "This list"},

        {"ready", room, player, changes, {}, "Say that you are ready"},
        {"unready", room, player, changes, {}, "Take that back"},
        {"agree", room, player, changes, {}, "Agree to what has been asked during a rated match"},
        {"wait", room, organiser, changes, {required("state", "on|off")}, "Hold each kick-off until all are ready"},
        {"start", room, organiser, changes, {}, "Kick off without waiting"},
        {"pause", room, organiser, changes, {}, "Stop play"},
        {"resume", room, organiser, changes, {}, "Go on, after a countdown"},
        {"restart", room, organiser, changes, {}, "Begin the match again"},
        {"move", room, organiser, changes, {who, required("side", "left|right|play|watch")}, "Put someone on a side"},
        {"shuffle", room, organiser, changes, {}, "Deal the players out at random, and restart"},
        {"swap", room, organiser, changes, {}, "Change ends, and restart"},
        {"lock", room, organiser, changes, {}, "Let nobody choose their own seat"},
        {"unlock", room, organiser, changes, {}, "Let them again"},
        {"name-team", room, organiser, changes, {required("side", "left|right"), name}, "Name a team"},
        {"setup", room, organiser, changes,
         {map, rules, size, option("bots", "LEVEL"), time, score, option("best-of", "N")}, "Change what is played"},
        {"map", room, organiser, changes, {required("map", "MAP", Kind::rest)}, "Change the map"},
        {"rules", room, organiser, changes, {required("rules", "RULES", Kind::rest)}, "Change the rules"},
        {"remove", room, organiser, is_recorded, {who, reason}, "Send someone to the clubhouse, for ten minutes"},
        {"hand-over", room, organiser, changes, {only_who}, "Let someone else run the room"},
        {"announce", room, moderator, changes, {text}, "Tell everyone in the room"},

        {"enter", cup, player, changes, {team}, "Sign up for the cup, alone or in a team"},
        {"withdraw", cup, player, changes, {}, "Leave the cup"},
        {"cup-open", cup, organiser, changes,
         {speech(required("name", "NAME", Kind::rest, max_name_characters)), option("format", "knockout|round-robin"),
          map, rules, size, time, score, option("wait", "SECONDS")}, "Open a cup for signing up"},
        {"cup-add", cup, organiser, changes, {who, team}, "Sign someone up"},
        {"cup-drop", cup, organiser, is_recorded, {required("entrant", "ENTRANT", Kind::rest)}, "Take an entrant out"},
        {"cup-start", cup, organiser, changes, {}, "Make the draw, and play"},
        {"cup-resume", cup, organiser, changes, {}, "Go on with a cup that stopped when everyone left"},
        {"cup-result", cup, organiser, is_recorded,
         {required("tie", "TIE"), required("winner", "WINNER"), optional("score", "SCORE")},
         "Correct or award a tie, with a score such as 3-1"},
        {"cup-cancel", cup, organiser, is_recorded, {}, "End the cup with no winner"},
    };
    // clang-format on
}

}  // namespace

std::vector<Parameter> CommandSpec::parameters_for(bool in_game) const {
    std::vector<Parameter> all = parameters;
    if (scope == Scope::room && !in_game)
        all.insert(all.begin(), required("room", "ROOM", all.empty() ? Kind::rest : Kind::word));
    return all;
}

std::string CommandSpec::usage(bool in_game) const {
    std::string text = name;
    for (const Parameter& parameter : parameters_for(in_game)) {
        const std::string shown =
            (parameter.kind == Kind::option ? parameter.name + "=" : "") + parameter.shown;
        text += parameter.required ? " " + shown : " [" + shown + "]";
    }
    return text;
}

const std::vector<CommandSpec>& all_commands() {
    static const std::vector<CommandSpec> commands = list_commands();
    return commands;
}

const CommandSpec& command_named(std::string_view name) {
    const auto found = std::ranges::find(all_commands(), name, &CommandSpec::name);
    if (found == all_commands().end())
        throw UsageError(fmt::format("there is no command '{}'; try help", name));
    return *found;
}

}  // namespace kickabout
