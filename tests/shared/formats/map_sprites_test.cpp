#include "shared/formats/map_sprites.hpp"

#include "tests/shared/formats/content_folder.hpp"

namespace kickabout {
namespace {

class MapSprites : public ContentFolder {
protected:
    // A 2 × 2 map of 16 px cells. Gid 1 starts a sheet whose first tile is animated; gid 10 is 16 × 40.
    std::vector<MapSprite> draw(const std::string& layer, const MapView& view = {{-100, -100, 200, 200}},
                                const std::string& order = "right-down", const std::string& attributes = "") {
        write_png("sheet.png", 36, 36);
        write_png("tall.png", 16, 40);
        const std::string text = "<map " + attributes + " renderorder='" + order + R"('
            orientation='orthogonal' width='2' height='2' tilewidth='16' tileheight='16'>
            <tileset firstgid='1' tilewidth='16' tileheight='16' margin='1' spacing='2'>
                <image source='sheet.png'/>
                <tile id='0'><animation><frame tileid='0' duration='100'/><frame tileid='3' duration='50'/>
                </animation></tile></tileset>
            <tileset firstgid='10'><tile id='0'><image source='tall.png'/></tile></tileset>)";
        const TiledMap map = load_tiled_map(write("a.tmx", text + layer + "</map>"), files);
        std::vector<MapSprite> sprites;
        append_layer_sprites(map, map.layers.at(0), view, sprites);
        return sprites;
    }

    static std::string tiles(const std::string& csv, const std::string& attributes = "") {
        return "<layer " + attributes + "><data encoding='csv'>" + csv + "</data></layer>";
    }
};

TEST_F(MapSprites, CutsTheSheetAndSkipsUnknownTiles) {
    const auto sprites = draw(tiles("0,5,99,4", "offsetx='3' opacity='0.5'"));
    ASSERT_EQ(sprites.size(), 1U);
    EXPECT_EQ(sprites[0].source, (PixelRect{19, 19, 16, 16}));
    EXPECT_EQ(sprites[0].destination, (MapRect{19, 16, 16, 16}));
    EXPECT_EQ(sprites[0].opacity, 0.5);
    EXPECT_TRUE(draw(tiles("1,1,1,1", "visible='0'")).empty());
}

TEST_F(MapSprites, DrawsOnlyWhatReachesIntoView) {
    EXPECT_EQ(draw(tiles("2,2,2,2"), {{0, 0, 16, 16}}).size(), 1U);
    const auto sprites = draw(tiles("0,0,10,0"), {{0, -8, 4, 4}});
    ASSERT_EQ(sprites.size(), 1U);
    EXPECT_EQ(sprites[0].destination, (MapRect{0, -8, 16, 40}));
}

TEST_F(MapSprites, ATileOnItsSideKeepsItsBottomLeftCorner) {
    const MapSprite sprite = draw(tiles(std::to_string(0xA000'000A) + ",0,0,0")).at(0);
    EXPECT_TRUE(sprite.flip_diagonally && sprite.flip_horizontally && !sprite.flip_vertically);
    EXPECT_EQ(sprite.destination, (MapRect{0, 0, 40, 16}));
}

TEST_F(MapSprites, FollowsTheRenderOrder) {
    EXPECT_EQ(draw(tiles("2,2,2,2"), {{0, 0, 32, 32}}, "left-up").at(0).destination,
              (MapRect{16, 16, 16, 16}));
}

TEST_F(MapSprites, AnimatedTilesLoop) {
    const auto source_x = [&](int ms) { return draw(tiles("1,0,0,0"), {{0, 0, 9, 9}, ms}).at(0).source.x; };
    EXPECT_EQ(source_x(99), 1);
    EXPECT_EQ(source_x(100), 19);
    EXPECT_EQ(source_x(150), 1);
}

TEST_F(MapSprites, TileObjectsAreSortedByYAndTurnAboutTheirAnchor) {
    const std::string objects =
        "<object gid='2' x='5' y='30' width='32' height='8' rotation='90'/><object gid='3' y='20'/>"
        "<object gid='3' visible='0'/><object width='9' height='9'/></objectgroup>";
    const auto sprites = draw("<objectgroup>" + objects);
    ASSERT_EQ(sprites.size(), 2U);
    EXPECT_EQ(sprites[1].destination, (MapRect{5, 22, 32, 8}));
    EXPECT_EQ(sprites[1].pivot, (MapPoint{5, 30}));
    EXPECT_EQ(draw("<objectgroup draworder='index'>" + objects).at(0).rotation_degrees, 90);
}

TEST_F(MapSprites, ImageLayersRepeatAcrossTheView) {
    const auto sprites = draw("<imagelayer repeatx='1' offsetx='4'><image source='tall.png'/></imagelayer>",
                              {{-20, 0, 30, 500}});
    ASSERT_EQ(sprites.size(), 3U);
    EXPECT_EQ(sprites[0].destination, (MapRect{-28, 0, 16, 40}));
}

TEST_F(MapSprites, AnObjectsOpacityJoinsItsLayers) {
    const auto sprites =
        draw("<objectgroup opacity='0.5' mode='add'><object gid='2' opacity='0.5'/></objectgroup>");
    EXPECT_EQ(sprites.at(0).opacity, 0.25);
    EXPECT_EQ(sprites.at(0).blend, Blend::add);
}

TEST_F(MapSprites, ALayerIsInItsPlaceWhenTheViewIsCentredOnTheParallaxOrigin) {
    const auto sprites = draw(tiles("2,0,0,0", "parallaxx='0.5' parallaxy='0.25'"), {{-20, -30, 100, 100}},
                              "right-down", "parallaxoriginx='30' parallaxoriginy='20'");
    EXPECT_EQ(sprites.at(0).destination, (MapRect{0, 0, 16, 16}));
}

TEST_F(MapSprites, ParallaxFollowsTheCentreOfTheView) {
    const std::string layer = tiles("2,0,0,0", "parallaxx='0.5'");
    EXPECT_EQ(draw(layer, {{0, 0, 100, 100}}).at(0).destination.x, 25);
    EXPECT_EQ(draw(layer, {.visible = {0, 0, 100, 100}, .parallax = false}).at(0).destination.x, 0);
}

}  // namespace
}  // namespace kickabout
