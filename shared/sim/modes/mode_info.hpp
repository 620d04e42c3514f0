#pragma once

#include <string_view>

namespace kickabout {

struct World;
struct Stage;
class Events;

// What the rest of the game needs to know about a mode.
struct ModeInfo {
    std::string_view name;  // also the name of its default rules
    std::string_view default_map;
    std::string_view character_kind;
    int max_seats = 0;
    bool has_teams = false;  // if so, bots fill its empty seats
    bool uses_pointer = false;
};

}  // namespace kickabout
