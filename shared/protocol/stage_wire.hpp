#pragma once

#include "shared/protocol/messages.hpp"
#include "shared/protocol/wire_types.hpp"
#include "shared/system/compression.hpp"

// A stage travels whole, so that a client simulates exactly what its server does whatever files it has.
namespace kickabout {

template <class Archive>
struct RulesOnWire {
    Archive& archive;

    void section(const char*) {}
    void operator()(const char*, bool& value) { archive(any_value(value)); }
    void operator()(const char*, int& value, int min, int max) { archive(ranged(value, min, max)); }
    void operator()(const char*, Fixed& value, Fixed min, Fixed max) {
        archive(ranged(value.raw, min.raw, max.raw));
    }
};

template <class Archive>
void transfer_tiles(Archive& archive, Level& level) {
    if constexpr (is_reader<Archive>)
        level.tiles.resize(static_cast<std::size_t>(level.columns) * level.rows);
    const std::span tiles(reinterpret_cast<std::uint8_t*>(level.tiles.data()), level.tiles.size());
    Bytes packed = is_reader<Archive> ? Bytes{} : pack_zlib(tiles);
    transfer_bytes(archive, packed, max_server_message_bytes);
    if constexpr (is_reader<Archive>) {
        if (!unpack(Packing::zlib_or_gzip, packed, tiles) || std::ranges::max(level.tiles) > Tile::last)
            throw cereal::Exception("bad tiles");
    }
}

template <class Archive>
void serialize(Archive& archive, Level& level) {
    archive(ranged(level.columns, 1, Level::max_tiles_across), ranged(level.rows, 1, Level::max_tiles_across),
            ranged(level.tile_width, Level::min_tile_size, Level::max_tile_size),
            ranged(level.tile_height, Level::min_tile_size, Level::max_tile_size));
    transfer_tiles(archive, level);
    const auto transfer_box = [&](Box& box) {
        for (const Axis axis : {Axis::x, Axis::y}) {
            archive(ranged(box.min[axis].raw, 0, level.size()[axis].raw));
            archive(ranged(box.max[axis].raw, box.min[axis].raw, level.size()[axis].raw));
        }
    };
    transfer_list(archive, level.obstacles, 2 * Level::max_markers, transfer_box);
    transfer_list(archive, level.markers, Level::max_markers, [&](Marker& marker) {
        archive(choice(marker.kind));
        transfer_box(marker.box);
        transfer_optional(archive, marker.leads_to, [&](Vec2& place) {
            archive(ranged(place.x.raw, 0, level.size().x.raw), ranged(place.y.raw, 0, level.size().y.raw));
        });
    });
    transfer_list(archive, level.fixtures, Level::max_fixtures, [&](Fixture& fixture) {
        constexpr std::int64_t most = Fixture::max_travel.raw;
        archive(choice(fixture.kind), ranged(fixture.vector.x.raw, -most, most),
                ranged(fixture.vector.y.raw, -most, most), ranged(fixture.ticks, 2, Fixture::max_ticks));
        transfer_box(fixture.box);
    });
}

template <class Archive>
void serialize(Archive& archive, Stage& stage) {
    archive(choice(stage.mode));
    archive(ranged(stage.seats, 1, info_of(stage.mode).max_seats));
    RulesOnWire<Archive> rules{archive};
    stage.rules.describe(stage.mode, rules);
    archive(stage.level);
}

}  // namespace kickabout
