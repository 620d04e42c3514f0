#pragma once

#include <map>

#include "shared/protocol/command_fields.hpp"

// Commands as people type them. Whatever reads one throws a UsageError that says what is allowed.
namespace kickabout {

// A command with its room, which is named only from outside the game.
struct CommandCall {
    Command command;
    std::string room;
};

std::vector<Field> fields_of(CommandCall& call, bool in_game);
std::string usage_of(const Command& command, bool in_game);
// Returns a blank command of that name.
const Command& command_named(std::string_view name);

// Double quotes hold a name with spaces together. The last argument before any options needs none.
CommandCall parse_command(const std::string& line, bool in_game);
// Reads a command from each field's name and text, as JSON and a query give them. An empty text is left out.
CommandCall read_command(const Command& blank, const std::map<std::string, std::string>& arguments,
                         bool in_game);
// Makes the line that reads back as these words, which a shell has already split.
std::string join_command(const std::vector<std::string>& words);

}  // namespace kickabout
