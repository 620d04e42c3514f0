// Tiled files, through to their picture and a game played on them.
#include "shared/content/npc.hpp"
#include "shared/formats/map_sprites.hpp"
#include "tests/fuzz/checks.hpp"
#include "tests/fuzz/files.hpp"
#include "tests/support/stages.hpp"

namespace kickabout::fuzz {
namespace {

void draw_map(const TiledMap& map) {
    const MapView view{{-8, -8, 20.0 * map.tile_width, 12.0 * map.tile_height}, 1234};
    for (const MapLayer& layer : map.layers) {
        std::vector<MapSprite> sprites;
        append_layer_sprites(map, layer, view, sprites);
        for (const MapSprite& sprite : sprites) {
            require_inside(sprite.source, map.images.at(sprite.image));
            const MapRect& place = sprite.destination;
            require(std::isfinite(place.x + place.y + place.width + place.height), "a sprite has a place");
        }
    }
}

bool play_map(const MapEntry& entry) {
    for (const NpcPlace& npc : entry.npcs) {
        const MapPoint feet = npc_pose(npc, {}, 4e9).feet;
        require(std::isfinite(feet.x + feet.y), "an NPC has a place");
    }
    Stage stage;
    try {
        stage = small_catalogue().stage_on(entry);
    } catch (const ContentError&) {
        return false;
    }
    require(checked_decode<ServerMessage>(encoded(EnterRoom{.stage = stage})).has_value(),
            "a client accepts any stage that a server does");
    World world = new_world(stage);
    for (int seat = 0; seat < 2; ++seat) add_player(world, stage, seat);
    play(world, stage, 3, {Input{.move_x = 1}, Input{.move_x = -1}});
    require_in_range(world, stage);
    return true;
}

bool run_maps(View input) {
    const auto mirror = std::make_shared<const ContentFiles::Mirror>(mirror_of(input));
    const Catalogue catalogue = Catalogue::mirroring(*mirror);
    bool played = false;
    for (const auto& file : *mirror) {
        const MapEntry* entry = catalogue.find_map(file.first.stem());
        if (!entry || entry->file != file.first) continue;
        draw_map(catalogue.load_map(*entry));
        played |= play_map(*entry);
    }
    return played;
}

std::vector<Bytes> seed_maps() {
    const Catalogue& catalogue = small_catalogue();
    std::vector<Bytes> seeds;
    for (const char* name : {"stadium", "ballpit", "castle-1", "clubhouse"})
        seeds.push_back(input_for(catalogue.art_of(*catalogue.find_map(name))));
    return seeds;
}

}  // namespace

const Target maps{"maps", run_maps, seed_maps};

}  // namespace kickabout::fuzz
