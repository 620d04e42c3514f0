#pragma once

#include <optional>
#include <string>
#include <variant>

#include "shared/league/bracket.hpp"
#include "shared/protocol/basics.hpp"
#include "shared/sim/skill.hpp"
#include "shared/sim/stage.hpp"

// Every command, each described once. The parser, the wire, the API, OpenAPI, `help` and the manual's table
// all follow from these structs. To add one, write its struct, put it in a variant below, and give it a
// handler. Before a release, raise `protocol_version` too.
namespace kickabout {

struct CommandInfo {
    const char* name;
    Rank rank;  // This is the lowest rank that may use it. Whoever runs a room is an organiser there.
    const char* help;
    unsigned traits = 0;

    bool has(unsigned trait) const { return (traits & trait) != 0; }
};

// A player's ID or name. The dispatcher finds that person before the handler runs.
struct PlayerRef {
    std::string text;
};

// The parts of a stage that a command changes. Whatever is empty stays as it is.
struct StageOptions {
    std::string map, rules;
    std::optional<int> team_size, seconds, score, best_of;

    void describe_pitch(auto& fields) {
        fields.text("map", "MAP", map, max_id_characters).option();
        fields.text("rules", "RULES", rules, max_id_characters).option();
        fields.number("size", "N", team_size, 1, max_team_size).option();
    }

    void describe_limits(auto& fields) {
        fields.number("time", "SECONDS", seconds, 0, MatchLimits::max_seconds).option();
        fields.number("score", "GOALS", score, 0, MatchLimits::max_score).option();
    }
};

enum class BotLevel { off, easy, normal, hard };

constexpr std::optional<Skill> skill_at(BotLevel level) {
    return level == BotLevel::off ? std::nullopt
                                  : std::optional(static_cast<Skill>(static_cast<int>(level) - 1));
}

constexpr BotLevel level_of(std::optional<Skill> skill) {
    return skill ? static_cast<BotLevel>(static_cast<int>(*skill) + 1) : BotLevel::off;
}

namespace command {

constexpr int max_listed = 10'000;

// The traits that a CommandInfo can have.
constexpr unsigned on_record = 1;           // The audit log keeps it.
constexpr unsigned reaches_the_absent = 2;  // Its player need not be on the server.
constexpr unsigned announces_itself = 4;    // Everyone hears of it, so the chat needs no other word of it.
constexpr unsigned needs_teams = 8, works_in_a_tie = 16, works_in_the_clubhouse = 32;
constexpr unsigned asks_first = 64;  // It can't be undone, so a terminal says what it will do, and asks.

// ---- Queries change nothing. server/admin/queries.cpp answers them.

struct ShowStatus {
    static constexpr CommandInfo about{"status", Rank::admin, "How the server is doing"};
};

struct ListRooms {
    static constexpr CommandInfo about{"rooms", Rank::admin, "The open rooms"};
};

struct ListPlayers {
    static constexpr CommandInfo about{"players", Rank::admin, "Who is here, with their IDs"};
};

struct ListBans {
    static constexpr CommandInfo about{"bans", Rank::admin, "The bans in force"};
};

struct ListMutes {
    static constexpr CommandInfo about{"mutes", Rank::admin, "The mutes in force"};
};

struct ListMembers {
    static constexpr CommandInfo about{"members", Rank::admin, "The members and moderators"};
};

struct ListAuditLog {
    static constexpr CommandInfo about{"acts", Rank::admin,
                                       "Who has kicked, banned, muted or corrected what"};
    std::optional<int> count;
    void describe(auto& fields) { fields.number("count", "COUNT", count, 1, max_listed); }
};

struct ListResults {
    static constexpr CommandInfo about{"results", Rank::admin, "The latest matches"};
    std::optional<int> count, before;
    void describe(auto& fields) {
        fields.number("count", "COUNT", count, 1, max_listed);
        fields.number("before", "ID", before, 1, INT32_MAX).option();
    }
};

struct ShowTable {
    static constexpr CommandInfo about{"table", Rank::admin, "The league table"};
    std::optional<int> count, season;
    void describe(auto& fields) {
        fields.number("count", "COUNT", count, 1, max_listed);
        fields.number("season", "N", season, 1, INT32_MAX).option();
    }
};

struct ListScorers {
    static constexpr CommandInfo about{"scorers", Rank::player, "The season's top scorers"};
    std::optional<int> count, season;
    void describe(auto& fields) {
        fields.number("count", "COUNT", count, 1, 200);
        fields.number("season", "N", season, 1, INT32_MAX).option();
    }
};

struct ShowHeadToHead {
    static constexpr CommandInfo about{
        "head-to-head", Rank::player,
        "A player's record against each rival; in the game, your own unless you name one"};
    std::string player;
    void describe(auto& fields) { fields.text("player", "PLAYER|KEY", player).optional(); }
};

struct ShowCup {
    static constexpr CommandInfo about{"cup", Rank::admin, "The latest cup, with its ties' numbers"};
};

struct ListTimes {
    static constexpr CommandInfo about{"times", Rank::admin, "The castle's best times"};
    std::string map;
    void describe(auto& fields) { fields.text("map", "MAP", map).optional(); }
};

struct ListOldTimes {
    static constexpr CommandInfo about{"old-times", Rank::admin,
                                       "Those set before their map or rules changed"};
    std::string map;
    void describe(auto& fields) { fields.text("map", "MAP", map).optional(); }
};

struct ShowPaths {
    static constexpr CommandInfo about{"paths", Rank::admin,
                                       "Where the data, the config and the content are"};
};

struct ShowPages {
    static constexpr CommandInfo about{"pages", Rank::player, "The link to the league's web pages"};
};

struct Help {
    static constexpr CommandInfo about{"help", Rank::admin, "This list"};
};

// ---- These concern whoever is on the server now. server/lobby/dispatcher.cpp carries them out.

struct Kick {
    static constexpr CommandInfo about{"kick", Rank::moderator, "Disconnect someone, by ID or name",
                                       on_record};
    PlayerRef player;
    std::string reason;
    void describe(auto& fields) {
        fields.player("PLAYER", player);
        fields.text("reason", "REASON", reason).optional().speech();
    }
};

struct Say {
    static constexpr CommandInfo about{"say", Rank::moderator, "Tell everyone"};
    std::string text;
    void describe(auto& fields) { fields.text("text", "TEXT", text).speech(); }
};

struct Tell {
    static constexpr CommandInfo about{"tell", Rank::admin, "Tell one person"};
    PlayerRef player;
    std::string text;
    void describe(auto& fields) {
        fields.player("PLAYER", player);
        fields.text("text", "TEXT", text).speech();
    }
};

// ---- These wait for the disk. server/admin/league_commands.cpp carries them out, off the tick.

struct Ban {
    static constexpr CommandInfo about{"ban", Rank::moderator,
                                       "Keep someone out, for good or for a time such as 30m or 7d",
                                       on_record | reaches_the_absent};
    PlayerRef player;
    std::optional<int> seconds;
    std::string reason;
    void describe(auto& fields) {
        fields.player("PLAYER|ADDRESS|KEY", player);
        fields.duration("time", seconds);
        fields.text("reason", "REASON", reason).optional().speech();
    }
};

struct Unban {
    static constexpr CommandInfo about{"unban", Rank::moderator, "Lift a ban", on_record};
    std::string ban;
    void describe(auto& fields) { fields.text("ban", "NUMBER|NAME|ADDRESS|KEY", ban); }
};

struct Mute {
    static constexpr CommandInfo about{"mute", Rank::moderator,
                                       "Keep someone from writing, for good or for a time",
                                       on_record | reaches_the_absent};
    PlayerRef player;
    std::optional<int> seconds;
    std::string reason;
    void describe(auto& fields) {
        fields.player("PLAYER|KEY", player);
        fields.duration("time", seconds);
        fields.text("reason", "REASON", reason).optional().speech();
    }
};

struct Unmute {
    static constexpr CommandInfo about{"unmute", Rank::moderator, "Lift a mute",
                                       on_record | reaches_the_absent};
    PlayerRef player;
    void describe(auto& fields) { fields.player("PLAYER|KEY", player); }
};

struct Allow {
    static constexpr CommandInfo about{"allow", Rank::admin,
                                       "Make someone a member, whose name is theirs alone",
                                       on_record | reaches_the_absent};
    PlayerRef player;
    std::string name;
    void describe(auto& fields) {
        fields.player("PLAYER|KEY", player);
        fields.text("name", "NAME", name, max_name_characters).optional().speech();
    }
};

struct LetIn {
    static constexpr CommandInfo about{"let-in", Rank::moderator,
                                       "Make a member of someone who is asking to join", on_record};
    std::string applicant;
    void describe(auto& fields) { fields.text("player", "PLAYER|KEY", applicant); }
};

struct Disallow {
    static constexpr CommandInfo about{"disallow", Rank::admin, "End a membership",
                                       on_record | reaches_the_absent};
    PlayerRef player;
    void describe(auto& fields) { fields.player("PLAYER|KEY", player); }
};

struct Grant {
    static constexpr CommandInfo about{"grant", Rank::admin, "Make someone a moderator, and so a member",
                                       on_record | reaches_the_absent};
    PlayerRef player;
    void describe(auto& fields) { fields.player("PLAYER|KEY", player); }
};

struct Revoke {
    static constexpr CommandInfo about{"revoke", Rank::admin, "Make a moderator a plain member",
                                       on_record | reaches_the_absent};
    PlayerRef player;
    void describe(auto& fields) { fields.player("PLAYER|KEY", player); }
};

struct CloseSeason {
    static constexpr CommandInfo about{"close-season", Rank::admin, "Put the table away, and begin a new one",
                                       on_record | asks_first};
};

struct VoidResult {
    static constexpr CommandInfo about{"void-result", Rank::admin,
                                       "Take a match out of the ratings and the records", on_record};
    int id = 1;
    std::string reason;
    void describe(auto& fields) {
        fields.number("id", "ID", id, 1, INT32_MAX);
        fields.text("reason", "REASON", reason).optional().speech();
    }
};

struct Reload {
    static constexpr CommandInfo about{"reload", Rank::admin, "Read the config and the content again"};
};

struct BackUp {
    static constexpr CommandInfo about{"backup", Rank::admin,
                                       "Copy all that the server keeps into a new folder"};
    std::string folder;
    void describe(auto& fields) { fields.text("dir", "DIR", folder, max_line_characters); }
};

struct Restore {
    static constexpr CommandInfo about{"restore", Rank::admin,
                                       "Put a backup in place, while the server is stopped"};
    std::string folder;
    void describe(auto& fields) { fields.text("dir", "DIR", folder, max_line_characters); }
};

struct Drain {
    static constexpr CommandInfo about{"drain", Rank::admin, "Let the matches finish, then stop"};
};

struct Upgrade {
    static constexpr CommandInfo about{"upgrade", Rank::admin,
                                       "Change over to the installed program and the config, and play on"};
};

// ---- These act on the player's own room or, from outside the game, on the room that is named first.
// server/lobby/room_commands.cpp carries them out.

struct Ready {
    static constexpr CommandInfo about{"ready", Rank::player, "Say that you are ready",
                                       needs_teams | works_in_a_tie};
};

struct Unready {
    static constexpr CommandInfo about{"unready", Rank::player, "Take that back",
                                       needs_teams | works_in_a_tie};
};

struct Agree {
    static constexpr CommandInfo about{"agree", Rank::player,
                                       "Agree to what has been asked during a rated match", works_in_a_tie};
};

struct Wait {
    static constexpr CommandInfo about{"wait", Rank::organiser, "Hold each kick-off until all are ready",
                                       needs_teams};
    bool on = false;
    void describe(auto& fields) { fields.choice("state", "on|off", on, {{"off", false}, {"on", true}}); }
};

struct Start {
    static constexpr CommandInfo about{"start", Rank::organiser, "Kick off without waiting",
                                       needs_teams | works_in_a_tie};
};

struct Pause {
    static constexpr CommandInfo about{"pause", Rank::organiser, "Stop play", works_in_a_tie};
};

struct Resume {
    static constexpr CommandInfo about{"resume", Rank::organiser, "Go on, after a countdown", works_in_a_tie};
};

struct Restart {
    static constexpr CommandInfo about{"restart", Rank::organiser, "Begin the match again", works_in_a_tie};
};

struct Move {
    static constexpr CommandInfo about{"move", Rank::organiser, "Put someone on a side"};
    PlayerRef player;
    SeatChoice to = SeatChoice::play;
    void describe(auto& fields) {
        fields.player("PLAYER", player);
        fields.choice("side", "left|right|play|watch", to,
                      {{"left", SeatChoice::left_team},
                       {"right", SeatChoice::right_team},
                       {"watch", SeatChoice::watch},
                       {"play", SeatChoice::play}});
    }
};

struct Shuffle {
    static constexpr CommandInfo about{"shuffle", Rank::organiser,
                                       "Deal the players out at random, and restart", needs_teams};
};

struct Swap {
    static constexpr CommandInfo about{"swap", Rank::organiser, "Change ends, and restart", needs_teams};
};

struct Lock {
    static constexpr CommandInfo about{"lock", Rank::organiser, "Let nobody choose their own seat"};
};

struct Unlock {
    static constexpr CommandInfo about{"unlock", Rank::organiser, "Let them again"};
};

struct NameTeam {
    static constexpr CommandInfo about{"name-team", Rank::organiser, "Name a team", needs_teams};
    Team team = Team::left;
    std::string name;
    void describe(auto& fields) {
        fields.choice("side", "left|right", team, {{"left", Team::left}, {"right", Team::right}});
        fields.text("name", "NAME", name, max_name_characters).optional().speech();
    }
};

struct SetUp {
    static constexpr CommandInfo about{"setup", Rank::organiser, "Change what is played"};
    StageOptions stage;
    std::optional<BotLevel> bots;
    void describe(auto& fields) {
        stage.describe_pitch(fields);
        fields
            .choice("bots", "LEVEL", bots,
                    {{"off", BotLevel::off},
                     {"easy", BotLevel::easy},
                     {"normal", BotLevel::normal},
                     {"hard", BotLevel::hard}})
            .option();
        stage.describe_limits(fields);
        fields.number("best-of", "N", stage.best_of, 0, MatchLimits::max_best_of).option();
    }
};

struct SetMap {
    static constexpr CommandInfo about{"map", Rank::organiser, "Change the map"};
    std::string map;
    void describe(auto& fields) { fields.text("map", "MAP", map); }
};

struct SetRules {
    static constexpr CommandInfo about{"rules", Rank::organiser, "Change the rules"};
    std::string rules;
    void describe(auto& fields) { fields.text("rules", "RULES", rules); }
};

struct Remove {
    static constexpr CommandInfo about{"remove", Rank::organiser,
                                       "Send someone to the clubhouse, for ten minutes",
                                       on_record | works_in_a_tie};
    PlayerRef player;
    std::string reason;
    void describe(auto& fields) {
        fields.player("PLAYER", player);
        fields.text("reason", "REASON", reason).optional().speech();
    }
};

struct HandOver {
    static constexpr CommandInfo about{"hand-over", Rank::organiser, "Let someone else run the room"};
    PlayerRef player;
    void describe(auto& fields) { fields.player("PLAYER", player); }
};

struct Announce {
    static constexpr CommandInfo about{"announce", Rank::moderator, "Tell everyone in the room",
                                       works_in_a_tie | works_in_the_clubhouse | announces_itself};
    std::string text;
    void describe(auto& fields) { fields.text("text", "TEXT", text).speech(); }
};

// ---- These concern the cup. server/lobby/cup_commands.cpp carries them out.

struct Enter {
    static constexpr CommandInfo about{"enter", Rank::player, "Sign up for the cup, alone or in a team"};
    std::string team;
    void describe(auto& fields) {
        fields.text("team", "TEAM", team, max_name_characters).optional().speech();
    }
};

struct Withdraw {
    static constexpr CommandInfo about{"withdraw", Rank::player, "Leave the cup"};
};

struct OpenCup {
    static constexpr CommandInfo about{"cup-open", Rank::organiser, "Open a cup for signing up",
                                       announces_itself};
    std::string name;
    std::optional<CupFormat> format;
    StageOptions stage;
    std::optional<int> wait_seconds;
    void describe(auto& fields) {
        fields.text("name", "NAME", name, max_name_characters).speech();
        fields
            .choice("format", "knockout|round-robin", format,
                    {{"knockout", CupFormat::knockout}, {"round-robin", CupFormat::round_robin}})
            .option();
        stage.describe_pitch(fields);
        stage.describe_limits(fields);
        fields.number("wait", "SECONDS", wait_seconds, 5, 3600).option();
    }
};

struct AddEntrant {
    static constexpr CommandInfo about{"cup-add", Rank::organiser, "Sign someone up"};
    PlayerRef player;
    std::string team;
    void describe(auto& fields) {
        fields.player("PLAYER", player);
        fields.text("team", "TEAM", team, max_name_characters).optional().speech();
    }
};

struct DropEntrant {
    static constexpr CommandInfo about{"cup-drop", Rank::organiser, "Take an entrant out", on_record};
    std::string entrant;
    void describe(auto& fields) { fields.text("entrant", "ENTRANT", entrant); }
};

struct StartCup {
    static constexpr CommandInfo about{"cup-start", Rank::organiser, "Make the draw, and play",
                                       announces_itself};
};

struct ResumeCup {
    static constexpr CommandInfo about{"cup-resume", Rank::organiser,
                                       "Go on with a cup that stopped when everyone left", announces_itself};
};

struct AwardTie {
    static constexpr CommandInfo about{"cup-result", Rank::organiser,
                                       "Correct or award a tie, with a score such as 3-1", on_record};
    int tie = 1;
    std::string winner;
    std::optional<std::array<int, 2>> score;
    void describe(auto& fields) {
        fields.number("tie", "TIE", tie, 1, Bracket::max_ties);
        fields.text("winner", "WINNER", winner);
        fields.score("score", score);
    }
};

struct CancelCup {
    static constexpr CommandInfo about{"cup-cancel", Rank::organiser, "End the cup with no winner",
                                       on_record};
};

// ---- The variant that a command is in says who handles it.

using Query = std::variant<ShowStatus, ListRooms, ListPlayers, ListBans, ListMutes, ListMembers, ListAuditLog,
                           ListResults, ShowTable, ListScorers, ShowHeadToHead, ShowCup, ListTimes,
                           ListOldTimes, ShowPaths, ShowPages, Help>;
using ServerCommand = std::variant<Kick, Say, Tell>;
using LeagueCommand = std::variant<Ban, Unban, Mute, Unmute, Allow, LetIn, Disallow, Grant, Revoke,
                                   CloseSeason, VoidResult, Reload, BackUp, Restore, Drain, Upgrade>;
using RoomCommand =
    std::variant<Ready, Unready, Agree, Wait, Start, Pause, Resume, Restart, Move, Shuffle, Swap, Lock,
                 Unlock, NameTeam, SetUp, SetMap, SetRules, Remove, HandOver, Announce>;
using CupCommand =
    std::variant<Enter, Withdraw, OpenCup, AddEntrant, DropEntrant, StartCup, ResumeCup, AwardTie, CancelCup>;

}  // namespace command

using command::CupCommand, command::LeagueCommand, command::Query, command::RoomCommand,
    command::ServerCommand;
using Command = std::variant<Query, ServerCommand, LeagueCommand, RoomCommand, CupCommand>;

}  // namespace kickabout
