#pragma once

#include <array>
#include <string_view>

#include "shared/sim/level.hpp"

// These are all the names in a map that mean something to the game. docs/templates/kickabout.tiled-project
// offers them to Tiled.
namespace kickabout::vocabulary {

// Where two layers fill one cell, the later in these lists wins.
inline constexpr std::array<std::string_view, 3> terrain_layers{"hazards", "one-way", "collisions"};
inline constexpr std::array<Tile, terrain_layers.size()> terrain_tiles{Tile::hazard, Tile::one_way,
                                                                       Tile::solid};

// These follow the order of MarkerKind, and end with the one class that is no marker.
inline constexpr std::array<std::string_view, 7> object_classes{"spawn",  "ball", "goal", "checkpoint",
                                                                "finish", "door", "npc"};
static_assert(object_classes.size() == static_cast<std::size_t>(MarkerKind::last) + 2);

constexpr std::string_view class_of(MarkerKind kind) {
    return object_classes[static_cast<std::size_t>(kind)];
}

// These follow the order of FixtureKind. Only football has fixtures.
inline constexpr std::array<std::string_view, 4> fixture_classes{"pitch-bumper", "pitch-wind", "pitch-ice",
                                                                 "pitch-platform"};
static_assert(fixture_classes.size() == static_cast<std::size_t>(FixtureKind::last) + 1);
inline constexpr std::array<std::string_view, 2> wind_properties{"push-x", "push-y"};
inline constexpr std::array<std::string_view, 3> platform_properties{"travel-x", "travel-y", "seconds"};

inline constexpr std::string_view pixel_art = "pixel-art", foreground = "foreground", sorted = "sorted",
                                  cheers = "cheers", ripples = "ripples";

inline constexpr std::array<std::string_view, 4> map_properties{"mode", "title", "next", pixel_art};
inline constexpr std::array<std::string_view, 4> layer_properties{foreground, sorted, cheers, ripples};
inline constexpr std::array<std::string_view, 1> inner_door_properties{"to"};
inline constexpr std::array<std::string_view, 5> exit_properties{"label", "mode", "team-size", "map",
                                                                 "rules"};
inline constexpr std::array<std::string_view, 3> npc_properties{"character", "greeting", "direction"};

}  // namespace kickabout::vocabulary
