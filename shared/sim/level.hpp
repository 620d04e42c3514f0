#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "shared/sim/geometry.hpp"

namespace kickabout {

enum class Tile : std::uint8_t { empty, solid, one_way, hazard, last = hazard };

enum class Team : std::uint8_t { left, right, last = right };

enum class MarkerKind : std::uint8_t { spawn, ball, goal, checkpoint, finish, door, last = door };

// A place on the map that means something to a mode. A point is a box of no size.
struct Marker {
    MarkerKind kind = MarkerKind::spawn;
    Box box;
    std::optional<Vec2> leads_to;  // Only a door within the level has this.

    friend bool operator==(const Marker&, const Marker&) = default;
};

enum class FixtureKind : std::uint8_t { bumper, wind, ice, platform, last = platform };

// A part of a pitch that pushes, slides or moves.
struct Fixture {
    static constexpr int max_ticks = 3600;
    static constexpr Fixed max_travel = 4000;

    FixtureKind kind = FixtureKind::bumper;
    Box box;
    Vec2 vector;    // This is a wind's push in a tick, or how far a platform travels.
    int ticks = 2;  // A platform takes this long to go there and back.

    friend bool operator==(const Fixture&, const Fixture&) = default;
};

// All that the simulation knows of a map. Its edges are walls.
struct Level {
    static constexpr int max_tiles_across = 2048;
    static constexpr int min_tile_size = 4;
    static constexpr int max_tile_size = 512;
    static constexpr int max_size = max_tiles_across * max_tile_size;
    static constexpr int max_markers = 255, max_fixtures = 63;

    int columns = 1, rows = 1;
    int tile_width = max_tile_size, tile_height = max_tile_size;
    std::vector<Tile> tiles{Tile::empty};  // They are stored row by row.
    std::vector<Box> obstacles;            // These are solid, but off the grid.
    std::vector<Marker> markers;
    std::vector<Fixture> fixtures;

    Vec2 size() const { return {columns * tile_width, rows * tile_height}; }
    Tile at(int column, int row) const { return tiles[static_cast<std::size_t>(row) * columns + column]; }

    int count(MarkerKind kind) const;
    // Wraps `index` round the markers of that kind. Gives the middle of the level if there are none.
    Box nth(MarkerKind kind, int index) const;
    // Returns the index of the first marker of that kind that overlaps `box`.
    std::optional<int> marker_touching(MarkerKind kind, const Box& box) const;
    // Returns the top of the solid ground at the foot of the level, measured in its middle.
    Fixed floor() const;
    Team half_of(Vec2 point) const { return point.x * 2 < size().x ? Team::left : Team::right; }

    friend bool operator==(const Level&, const Level&) = default;
};

}  // namespace kickabout
