#include "shared/formats/tiled_map.hpp"

#include <sstream>

#include "tests/shared/formats/content_folder.hpp"

namespace kickabout {
namespace {

using Bits = std::vector<std::uint32_t>;

Bits bits_of(const MapLayer& layer) {
    Bits bits;
    for (const MapCell cell : layer.cells) bits.push_back(cell.bits);
    return bits;
}

class TiledMaps : public ContentFolder {
protected:
    // The body starts on line 2.
    TiledMap tmx(const std::string& body, const std::string& size = "width='2' height='2'") {
        const std::string start =
            "<map orientation='orthogonal' tilewidth='16' tileheight='16' " + size + ">\n";
        return load_tiled_map(write("a.tmx", start + body + "</map>"), files);
    }

    TiledMap json(const std::string& members) {
        const std::string start =
            R"({"orientation":"orthogonal","tilewidth":16,"tileheight":16,"width":2,"height":2,)";
        return load_tiled_map(write("a.tmj", start + "\n" + members + "}"), files);
    }
};

TEST_F(TiledMaps, ReadsEveryEncodingInBothSyntaxes) {
    const Bits expected{1, 0, 0x8000'0002, 300};
    const std::map<std::string, std::string> base64_by_compression{
        {"", "AQAAAAAAAAACAACALAEAAA=="},
        {"zlib", "eJxjZIAAJgaGBh1GBgYAA2MAsQ=="},
        {"gzip", "H4sIAAAAAAACA2NkgAAmBoYGHUYGBgCaFzZaEAAAAA=="},
        {"zstd", "KLUv/QRYgQAAAQAAAAAAAAACAACALAEAABUp51o="}};
    for (const auto& [compression, data] : base64_by_compression) {
        std::ostringstream xml_layer, json_layers;
        xml_layer << "<layer><data encoding='base64' compression='" << compression << "'>\n " << data
                  << "\n</data></layer>";
        json_layers << R"("layers":[{"type":"tilelayer","encoding":"base64","compression":")" << compression
                    << R"(","data":")" << data << R"("}])";
        EXPECT_EQ(bits_of(tmx(xml_layer.str()).layers[0]), expected) << compression;
        EXPECT_EQ(bits_of(json(json_layers.str()).layers[0]), expected) << compression;
    }
    const TiledMap plain =
        tmx("<layer><data encoding='csv'>1,0,\r\n2147483650,300</data></layer>"
            "<layer><data><tile gid='1'/><tile/><tile gid='2147483650'/><tile gid='300'/></data></layer>");
    EXPECT_EQ(bits_of(plain.layers[0]), expected);
    EXPECT_EQ(bits_of(plain.layers[1]), expected);
    EXPECT_EQ(bits_of(json(R"("layers":[{"type":"tilelayer","data":[1,0,2147483650,300]}])").layers[0]),
              expected);
}

TEST_F(TiledMaps, CollisionCellsCountWhateverTheirTileId) {
    const TiledMap map =
        tmx("<layer name='collisions' visible='0'><data encoding='csv'>292,0,268435456,7</data></layer>");
    const std::vector<MapCell>& cells = map.layers.at(0).cells;
    EXPECT_FALSE(cells[0].empty());
    EXPECT_TRUE(cells[2].empty());  // a stray flag, but no tile
    EXPECT_EQ(count_tiles(map), 2U);
}

TEST_F(TiledMaps, ObjectsHaveAClassPropertiesAndAPosition) {
    const TiledMap map = tmx(R"(<objectgroup offsetx='100'>
        <object class='npc' name='Ada' x='1.5' y='2'><point/>
            <properties><property name='greeting'>Hello
there</property></properties></object>
        <object type='goal' x='10' y='10'><polygon points='0,0 -4,2 6,-3'/></object></objectgroup>)");
    const MapLayer& layer = map.layers[0];
    ASSERT_EQ(count_objects(map), 2U);
    EXPECT_EQ(layer.objects[0].class_name, "npc");
    EXPECT_EQ(layer.objects[0].shape, MapShape::point);
    EXPECT_EQ(layer.objects[0].position, (MapPoint{1.5, 2}));
    EXPECT_EQ(layer.objects[0].properties.at("greeting"), "Hello\nthere");
    EXPECT_EQ(layer.objects[1].class_name, "goal");
    EXPECT_EQ(object_bounds(map, layer, layer.objects[1]), (MapRect{106, 7, 10, 5}));
}

TEST_F(TiledMaps, FlattensNestedPropertiesAlikeInBothSyntaxes) {
    const MapProperties expected{{"ball.size", "2"}, {"laps.0", "3"}, {"open", "true"}};
    const TiledMap from_xml = tmx(R"(<properties>
        <property name='open' type='bool' value='true'/>
        <property name='laps' type='list'><item type='int' value='3'/></property>
        <property name='ball' type='class'><properties><property name='size' value='2'/></properties>
        </property></properties>)");
    const TiledMap from_json = json(R"("properties":[{"name":"open","value":true},
        {"name":"laps","type":"list","value":[{"type":"int","value":3}]},
        {"name":"ball","type":"class","value":{"size":2}}])");
    EXPECT_EQ(from_xml.properties, expected);
    EXPECT_EQ(from_json.properties, expected);
    EXPECT_EQ(json(R"("properties":{"open":true})").properties.at("open"), "true");
}

TEST_F(TiledMaps, GroupsPassTheirSettingsDown) {
    const TiledMap map = tmx(R"(
        <group offsetx='3' opacity='0.5' visible='0' tintcolor='#ff0000' parallaxx='0.5'>
            <properties><property name='a' value='group'/><property name='b' value='group'/></properties>
            <group><imagelayer name='inner' offsetx='4' opacity='0.5' tintcolor='#80ffffff' parallaxx='0.5'>
                <properties><property name='b' value='own'/></properties></imagelayer></group>
        </group><objectgroup name='after'/>)");
    ASSERT_EQ(map.layers.size(), 2U);
    const MapLayer& inner = map.layers[0];
    EXPECT_EQ(inner.offset, (MapPoint{7, 0}));
    EXPECT_EQ(inner.opacity, 0.25);
    EXPECT_FALSE(inner.visible);
    EXPECT_EQ(inner.tint, (Rgba{255, 0, 0, 128}));
    EXPECT_EQ(inner.parallax, (MapPoint{0.25, 1}));
    EXPECT_EQ(inner.properties, (MapProperties{{"a", "group"}, {"b", "own"}}));
    EXPECT_TRUE(map.layers[1].visible);
}

TEST_F(TiledMaps, TemplatesAreOverriddenAndTheirTilesRenumbered) {
    write_png("art/door.png", 20, 30);
    write("art/set.tsj", R"({"tiles":[{"id":7,"type":"door","image":"door.png"}]})");
    write("parts/door.tx", R"(<template><tileset firstgid='1' source='../art/set.tsj'/>
        <object name='Exit' gid='8'><properties><property name='to' value='hall'/>
        <property name='locked' value='no'/></properties></object></template>)");
    const std::string objects = R"(<objectgroup><object template='parts/door.tx' x='5' y='50'>
        <properties><property name='to' value='pit'/></properties></object></objectgroup>)";

    for (const TiledMap& map :
         {tmx("<tileset firstgid='40' source='art/set.tsj'/>" + objects), tmx(objects)}) {
        const MapObject& door = map.layers[0].objects[0];
        ASSERT_EQ(map.tilesets.size(), 1U);
        EXPECT_EQ(door.tile.gid(), map.tilesets[0].first_gid + 7);
        EXPECT_EQ(door.name, "Exit");
        EXPECT_EQ(door.class_name, "door");
        EXPECT_EQ(door.properties, (MapProperties{{"locked", "no"}, {"to", "pit"}}));
        EXPECT_EQ(object_bounds(map, map.layers[0], door), (MapRect{5, 20, 20, 30}));
    }
    EXPECT_EQ(files.used().size(), 4U);
}

TEST_F(TiledMaps, AnInfiniteMapIsMovedToStartAtZero) {
    const TiledMap map = tmx(R"(<layer><data encoding='csv'>
        <chunk x='-48' y='-1' width='1' height='1'>0</chunk>
        <chunk x='-16' y='-1' width='2' height='1'>1,2</chunk>
        <chunk x='0' y='0' width='1' height='1'>3</chunk></data></layer>
        <objectgroup><object x='0' y='0'/></objectgroup>)",
                             "infinite='1'");
    ASSERT_EQ(map.width, 17);
    ASSERT_EQ(map.height, 2);
    EXPECT_EQ(map.layers[0].cells[1].gid(), 2U);
    EXPECT_EQ(map.layers[0].cells.back().gid(), 3U);
    EXPECT_EQ(map.layers[1].objects[0].position, (MapPoint{256, 16}));
}

TEST_F(TiledMaps, UnusableImagesAreOnlyWarnings) {
    write_png("../secret.png", 16, 16);
    const TiledMap map =
        tmx("<tileset firstgid='1'><image source='gone.png'/></tileset>"
            "<imagelayer><image source='../secret.png'/></imagelayer>");
    ASSERT_EQ(map.warnings.size(), 2U);
    EXPECT_NE(map.warnings[0].find("gone.png"), std::string::npos);
    EXPECT_TRUE(map.images.empty());
    EXPECT_EQ(files.used().size(), 1U);
}

TEST_F(TiledMaps, AByteOrderMarkChangesNothing) {
    const std::string mark = "\xEF\xBB\xBF";
    write("set.tsx", mark + "<tileset name='xml'/>");
    write("set.tsj", mark + R"({"name":"json"})");
    const TiledMap map =
        tmx("<tileset firstgid='9' source='set.tsx'/><tileset firstgid='1' source='set.tsj'/>");
    EXPECT_EQ(find_tileset(map, {8})->name, "json");
    EXPECT_EQ(find_tileset(map, {9})->name, "xml");
}

TEST_F(TiledMaps, ErrorsGiveTheFileTheLineAndTheCause) {
    EXPECT_REFUSED(load_tiled_map(write("b.tmx", "<map orientation='staggered'/>"), files), "'staggered'");
    EXPECT_REFUSED(tmx("\n<layer></group>"), "a.tmx:3: invalid XML");
    EXPECT_REFUSED(json("\n\"layers\":[,]"), "a.tmj:3: invalid JSON");
    EXPECT_REFUSED(json(R"("layers":[{"type":"group","opacity":7}])"), "a.tmj:2: 'opacity' must be");
    EXPECT_REFUSED(tmx("<objectgroup><object x='nan'/></objectgroup>"), "a.tmx:2: 'x' must be");
    EXPECT_REFUSED(tmx("<tileset firstgid='1' source='../set.tsx'/>"), "a.tmx:2: ../set.tsx: must be");
    EXPECT_REFUSED(tmx("<layer name='L'><data encoding='csv'>1,2,3</data></layer>"), "a.tmx:2: layer 'L'");
    EXPECT_REFUSED(tmx("<layer><data encoding='csv'>1,2,-3,4</data></layer>"), "tile 3 is '-3'");
    EXPECT_REFUSED(tmx("<layer><data encoding='base64'>!!</data></layer>"), "not valid base64");
}

TEST_F(TiledMaps, RefusesPastItsLimits) {
    EXPECT_REFUSED(tmx("", "width='2049' height='1'"), "from 1 to 2048");
    EXPECT_REFUSED(tmx(repeat("<layer/>", 5), "width='2048' height='2048'"), "cells in all its layers");
    EXPECT_REFUSED(tmx(repeat("<objectgroup/>", 1025)), "1024 layers");
    EXPECT_REFUSED(tmx("<objectgroup>" + repeat("<object/>", 65537) + "</objectgroup>"), "65536 objects");
    EXPECT_REFUSED(tmx(repeat("<group>", 17) + repeat("</group>", 17)), "groups are nested");
    EXPECT_REFUSED(tmx(repeat("<a>", 100) + repeat("</a>", 100)), "nested more than 64");
    EXPECT_REFUSED(json("\"a\":" + repeat("[", 100)), "nested more than 64");
    EXPECT_REFUSED(tmx("<layer><data><chunk x='0' y='0' width='1' height='1'/>"
                       "<chunk x='9000' y='0' width='1' height='1'/></data></layer>",
                       "infinite='1'"),
                   "chunks span");
}

TEST_F(TiledMaps, LoadsAtItsLimits) {
    EXPECT_EQ(tmx("", "width='2048' height='1'").width, 2048);
    EXPECT_EQ(tmx(repeat("<objectgroup/>", 1024)).layers.size(), 1024U);
    EXPECT_EQ(count_objects(tmx("<objectgroup>" + repeat("<object/>", 65536) + "</objectgroup>")), 65536U);
    EXPECT_EQ(tmx(repeat("<tileset firstgid='1'/>", 256)).tilesets.size(), 256U);
    EXPECT_EQ(tmx(repeat("<group>", 16) + "<objectgroup/>" + repeat("</group>", 16)).layers.size(), 1U);
    EXPECT_NO_THROW(tmx(repeat("<a>", 63) + "text" + repeat("</a>", 63)));
    EXPECT_NO_THROW(json("\"a\":" + repeat("[", 63) + "1" + repeat("]", 63)));
}

TEST_F(TiledMaps, AnEmptyFileIsCalledEmpty) {
    EXPECT_REFUSED(load_tiled_map(write("b.tmx", "\n"), files), "b.tmx:1: is empty");
}

TEST_F(TiledMaps, SmallFilesCannotExpandWithoutBound) {
    EXPECT_REFUSED(
        tmx("<layer><data encoding='base64' compression='zlib'>eJxjZIAAJgaGBh1GBgYAA2MAsQ==</data></layer>",
            "width='1' height='1'"),
        "is not 1 tiles");

    write("large.tx", "<template><object name='" + repeat("x", 1 << 20) + "'/></template>");
    EXPECT_REFUSED(tmx("<objectgroup>" + repeat("<object template='large.tx'/>", 100) + "</objectgroup>"),
                   "bytes of properties");
}

TEST_F(TiledMaps, RefusesFilesThatReferToThemselves) {
    write("loop.tsx", "<tileset source='loop.tsx'/>");
    write("loop.tx", "<template><object template='loop.tx'/></template>");
    EXPECT_REFUSED(tmx("<tileset firstgid='1' source='loop.tsx'/>"), "loop.tsx:1:");
    EXPECT_REFUSED(tmx("<objectgroup><object template='loop.tx'/></objectgroup>"), "loop.tx:1:");
}

}  // namespace
}  // namespace kickabout
