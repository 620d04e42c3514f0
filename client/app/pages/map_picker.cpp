#include "client/app/pages/map_picker.hpp"

namespace kickabout {
namespace {

// For a map that has no picture of its own: its ground, its goals and its fixtures.
void draw_plan(Canvas& canvas, const Level& level, const Rect& place) {
    constexpr int most_columns = 64, most_rows = 36;
    const Point size = Point::from(level.size());
    const auto fill = [&](const Rect& part, Rgba colour) {
        canvas.fill({place.x + part.x * place.width / size.x, place.y + part.y * place.height / size.y,
                     part.width * place.width / size.x, part.height * place.height / size.y},
                    colour);
    };
    const int columns = std::min(level.columns, most_columns), rows = std::min(level.rows, most_rows);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Tile tile = level.at(column * level.columns / columns, row * level.rows / rows);
            if (tile != Tile::empty)
                fill({size.x * column / columns, size.y * row / rows, size.x / columns, size.y / rows},
                     tile == Tile::hazard ? palette::red : palette::green);
        }
    }
    for (const Fixture& fixture : level.fixtures)
        fill(rect_of(fixture.box), palette::faded(palette::pink, 0.6));
    for (const Marker& marker : level.markers) fill(rect_of(marker.box), palette::faded(palette::white, 0.7));
}

void draw_map(Shell& shell, const std::string& name, const Rect& place) {
    shell.canvas.fill(place, palette::navy);
    const MapEntry* map = shell.catalogue->find_map(name);
    if (!map) return shell.canvas.text("On the server", centre_of(place), {.colour = palette::mist});
    const std::filesystem::path shipped = Catalogue::shipped_folder();
    if (std::error_code ignored; exists(shipped / "sprites/pitches" / (name + ".png"), ignored))
        return shell.canvas.draw(shell.props["pitches/" + name], place);
    draw_plan(shell.canvas, map->level, place);
}

}  // namespace

Page map_picker(Shell& shell, const std::vector<Offer>& maps, std::string& chosen) {
    const auto show = [&shell, maps, &chosen](Menu& menu) {
        constexpr std::size_t in_a_row = 3;
        for (std::size_t index = 0; index < maps.size(); ++index) {
            const std::string& name = maps[index].name;
            if (index % in_a_row == 0) menu.row(in_a_row);
            if (name == chosen) menu.start_here();
            const auto draw = [&](const Rect& place) { draw_map(shell, name, place); };
            if (!menu.tile(maps[index].title, 150, draw, name == chosen ? palette::green : palette::slate))
                continue;
            chosen = name;
            menu.close();
        }
    };
    return {.id = PageId::maps, .title = "Where to play", .show = show, .width = 860};
}

}  // namespace kickabout
