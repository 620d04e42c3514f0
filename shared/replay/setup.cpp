#include "shared/replay/setup.hpp"

#include "shared/replay/transfer.hpp"

namespace kickabout::replay {
namespace {

constexpr int max_column_name_bytes = 64, max_title_characters = 120;
constexpr std::int64_t end_of_2200_ms = 7'289'654'400'000;

// A new mode does not raise the format's version, so an unknown mode means a later release, not damage.
template <class Archive>
void transfer_mode(Archive& archive, Mode& mode) {
    transfer_number(archive, mode, 0, UINT8_MAX);
    if (mode > Mode::last) throw Fault("is of a mode from a newer release; update the game to watch it");
}

template <class Archive>
void transfer_box(Archive& archive, Box& box, const Level& level) {
    transfer_place(archive, box.min, stage_units, {{}, level.size()});
    transfer_place(archive, box.max, stage_units, {box.min, level.size()});
}

template <class Archive>
void transfer_level(Archive& archive, Level& level) {
    for (int* count : {&level.columns, &level.rows})
        transfer_number(archive, *count, 1, Level::max_tiles_across);
    for (int* side : {&level.tile_width, &level.tile_height})
        transfer_number(archive, *side, Level::min_tile_size, Level::max_tile_size);
    level.tiles.resize(static_cast<std::size_t>(level.columns) * level.rows);
    for (Tile& tile : level.tiles) transfer_code(archive, tile, tile_codes);

    transfer_each(archive, level.obstacles, 2 * Level::max_markers,
                  [&](Box& box) { transfer_box(archive, box, level); });
    transfer_each(archive, level.markers, Level::max_markers, [&](Marker& marker) {
        transfer_code(archive, marker.kind, marker_codes);
        transfer_box(archive, marker.box, level);
    });
}

template <class Archive>
void transfer_names(Archive& archive, std::vector<std::string>& names) {
    transfer_each(archive, names, max_columns,
                  [&](std::string& name) { transfer_string(archive, name, max_column_name_bytes); });
}

template <class Archive>
void transfer_rules(Archive& archive, Rules& rules) {
    const std::vector<Column> columns = rule_columns();
    std::vector<std::string> names = names_of(columns);
    std::vector<Cell> row = row_of(rules);
    transfer_names(archive, names);
    for (const int place : places_of(names, columns)) {
        if (Cell unknown = 0; place < 0) {
            transfer_number(archive, unknown, INT32_MIN, INT32_MAX);
        } else {
            transfer_number(archive, row[place], columns[place].min, columns[place].max);
        }
    }
    rules = rules_from(row);
}

template <class Archive>
void transfer_setup(Archive& archive, Setup& setup) {
    Stage& stage = setup.stage;
    transfer_words(archive, setup.map, max_id_characters);
    transfer_mode(archive, stage.mode);
    const ModeInfo& info = info_of(stage.mode);
    const BallCount balls = with_mode(stage.mode, [](auto mode) { return decltype(mode)::balls; });
    transfer_number(archive, stage.seats, info.has_teams ? 2 : 1, info.max_seats);
    transfer_number(archive, setup.balls, balls.min, balls.max);
    transfer_level(archive, stage.level);
    transfer_rules(archive, stage.rules);
    transfer_names(archive, setup.stored_names);
    if constexpr (is_reader<Archive>) {
        if (archive.bits_left() == 0) return;  // Format 1 ends here.
    }
    transfer_each(archive, stage.level.fixtures, Level::max_fixtures, [&](Fixture& fixture) {
        transfer_code(archive, fixture.kind, fixture_codes);
        transfer_box(archive, fixture.box, stage.level);
        transfer_place(archive, fixture.vector, stage_units, Box{}.grown(Fixture::max_travel));
        transfer_number(archive, fixture.ticks, 2, Fixture::max_ticks);
    });
}

template <class Archive>
void transfer_caption(Archive& archive, Caption& caption) {
    transfer_number(archive, caption.started_ms, 0, end_of_2200_ms);
    transfer_mode(archive, caption.mode);
    transfer_number(archive, caption.frames, 1, max_frames);
    transfer_words(archive, caption.title, max_title_characters);
}

}  // namespace

Setup make_setup(std::string map, Stage stage, int balls) {
    Setup setup{std::move(map), std::move(stage), balls};
    setup.columns = world_columns(setup.stage, balls);
    setup.stored_names = names_of(setup.columns);
    setup.places = places_of(setup.stored_names, setup.columns);
    return setup;
}

Bytes write_setup(Setup setup) {
    return write_body([&](BitWriter& writer) { transfer_setup(writer, setup); });
}

Setup read_setup(const Bytes& body) {
    Setup setup;
    read_body(body, "setup", [&](BitReader& reader) { transfer_setup(reader, setup); });
    setup.columns = world_columns(setup.stage, setup.balls);
    setup.places = places_of(setup.stored_names, setup.columns);
    std::vector<std::string> names = setup.stored_names;
    std::ranges::sort(names);
    if (std::ranges::adjacent_find(names) != names.end()) throw Fault("is damaged: it names a column twice");
    return setup;
}

Bytes write_caption(Caption caption) {
    return write_body([&](BitWriter& writer) { transfer_caption(writer, caption); });
}

Caption read_caption(const Bytes& body) {
    Caption caption;
    read_body(body, "caption", [&](BitReader& reader) { transfer_caption(reader, caption); });
    return caption;
}

}  // namespace kickabout::replay
