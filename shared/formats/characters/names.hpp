#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "shared/formats/character.hpp"

namespace kickabout::characters {

// Both lists follow the order of their enums.
inline constexpr std::array<std::string_view, 3> kind_names{"footballer", "runner", "walker"};
inline constexpr std::array<std::string_view, 8> direction_names{"right", "down_right", "down", "down_left",
                                                                 "left",  "up_left",    "up",   "up_right"};

inline std::string variant_name(std::string_view state, SpriteDirection direction) {
    return std::string(state).append("_").append(name_of(direction));
}

// Returns every animation that a character of this kind may have.
inline std::vector<std::string> animation_names(CharacterKind kind) {
    if (kind == CharacterKind::footballer) {
        return {"idle", "move_forward", "move_backward", "jump", "kick",    "volley", "celebrate",
                "sulk", "charge",       "slide",         "dive", "bicycle", "trap"};
    }
    if (kind == CharacterKind::runner) {
        return {"idle",      "idle_left", "idle_right", "run",       "run_left",
                "run_right", "jump",      "jump_left",  "jump_right"};
    }
    std::vector<std::string> names;
    for (const std::string state : {"idle", "walk"}) {
        names.push_back(state);
        for (const std::string_view direction : direction_names)
            names.push_back((state + "_").append(direction));
    }
    return names;
}

}  // namespace kickabout::characters
