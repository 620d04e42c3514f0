#include "shared/sim/terrain.hpp"

#include <gtest/gtest.h>

#include "shared/sim/random.hpp"

namespace kickabout {
namespace {

Level level_of_random_tiles(Random& random) {
    Level level{
        .columns = 40, .rows = 40, .tile_width = random.between(4, 12), .tile_height = random.between(4, 12)};
    const int percent_filled = random.between(1, 10) * random.between(1, 10);
    level.tiles.resize(level.columns * level.rows);
    for (Tile& tile : level.tiles) {
        if (random.between(1, 100) <= percent_filled) tile = static_cast<Tile>(random.between(1, 3));
    }
    return level;
}

// The level's edges and then every tile in turn, where the first of two equals wins.
Contact deepest_of_all(const Level& level, Vec2 centre, Fixed radius, Vec2 came_from) {
    Level bare = level;
    std::ranges::fill(bare.tiles, Tile::empty);
    Contact deepest = deepest_contact(bare, centre, radius, came_from).value_or(Contact{});
    for (int row = 0; row < level.rows; ++row) {
        for (int column = 0; column < level.columns; ++column) {
            const Vec2 corner{column * level.tile_width, row * level.tile_height};
            const Box cell{corner, corner + Vec2{level.tile_width, level.tile_height}};
            const Tile tile = level.at(column, row);
            if (tile != Tile::solid && (tile != Tile::one_way || came_from.y + radius > corner.y + 1))
                continue;
            const auto contact = circle_contact(centre, radius, cell.nearest_to(centre));
            if (contact && contact->depth > deepest.depth) deepest = *contact;
        }
    }
    return deepest;
}

}  // namespace

TEST(Terrain, TheDeepestContactIsTheOneThatTryingEveryTileFinds) {
    Random random;
    int contacts = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        const Level level = level_of_random_tiles(random);
        // On or just beside whole pixels, so that seams and ties are common.
        const auto place = [&](Fixed size) {
            return Fixed(random.between(-10, size.whole() + 10)) +
                   Fixed::from_raw(random.between(-1, 1) * random.between(0, 300));
        };
        const Vec2 centre{place(level.size().x), place(level.size().y)};
        const Vec2 came_from = centre - Vec2{0, random.between(0, 40)};
        const Fixed radius = random.between(6, 64);
        const Contact expected = deepest_of_all(level, centre, radius, came_from);
        const Contact found = deepest_contact(level, centre, radius, came_from).value_or(Contact{});
        ASSERT_TRUE(found.normal == expected.normal && found.depth == expected.depth) << "trial " << trial;
        contacts += expected.depth > 0;
    }
    EXPECT_GT(contacts, 2000);
}

}  // namespace kickabout
