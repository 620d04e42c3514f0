#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "shared/protocol/messages.hpp"

namespace kickabout {

struct Parameter {
    enum class Kind {
        word,
        duration,  // such as 30m; taken only if the next word starts with a digit
        rest,      // all that is left of the line
        option     // NAME=VALUE, after the others and in any order
    };

    std::string name;   // in JSON, and of an option
    std::string shown;  // in the usage
    Kind kind = Kind::word;
    bool required = true;
    int max_characters = max_chat_characters;
    bool is_speech =
        false;  // it puts the issuer's own words before others, so someone who is muted can't give it
};

// One command, as the console, the HTTP API, the chat and the menus all know it.
struct CommandSpec {
    enum class Scope {
        room,  // the issuer's own; from outside the game, the one that is named first
        cup,
        server  // needs the database, and so a dedicated server
    };
    enum class Effect { reads, changes, is_recorded };

    std::string name;
    Scope scope;
    Rank rank;  // the least that may issue it. Whoever runs a room is an organiser there
    Effect effect;
    std::vector<Parameter> parameters;
    std::string help;

    // What is for every player is about that player, and means nothing from outside the game.
    bool is_only_in_game() const { return rank == Rank::player && scope != Scope::server; }
    bool allows(Rank issuer, bool runs_the_room) const {
        return issuer >= rank || (runs_the_room && scope == Scope::room && rank <= Rank::organiser);
    }
    std::vector<Parameter> parameters_for(bool in_game) const;
    std::string usage(bool in_game) const;
};

const std::vector<CommandSpec>& all_commands();
// Throws a UsageError if there is none.
const CommandSpec& command_named(std::string_view name);

}  // namespace kickabout
