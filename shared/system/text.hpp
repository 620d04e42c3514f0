#pragma once

#include <string>
#include <string_view>

namespace kickabout {

constexpr int max_id_characters = 64;      // of a room, map, rules file or character
constexpr int max_line_characters = 2000;  // of a log or an error

// Whether it is valid UTF-8 of at most `max_characters`, with nothing that could steer a terminal, break
// a line or reverse the text around it. All text on the wire must be.
bool is_plain_text(std::string_view text, int max_characters);

// The nearest plain text: cut short, and with U+FFFD for what is not allowed.
std::string to_plain_text(std::string_view text, int max_characters);

// ASCII letters only. For names that people type in either case.
std::string lowered(std::string text);

}  // namespace kickabout
