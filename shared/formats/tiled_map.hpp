#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/formats/files.hpp"
#include "shared/formats/pixels.hpp"

namespace kickabout {

inline constexpr int max_map_side = 2048;  // tiles
// All layers together may take 64 MiB once decompressed.
inline constexpr std::size_t max_map_cells = std::size_t{1} << 24;
inline constexpr int max_map_tile_side = 4096;         // pixels
inline constexpr double max_map_coordinate = 1 << 24;  // pixels, either side of zero
inline constexpr std::size_t max_map_layers = 1024;
inline constexpr int max_map_group_depth = 16;
inline constexpr std::size_t max_map_objects = 65536;
inline constexpr std::size_t max_map_tilesets = 256;
inline constexpr std::size_t max_map_images = 4096;
// This limits the map, tileset and template files together. It also limits the properties, names and points
// once they are inherited.
inline constexpr std::size_t max_map_text_bytes = max_content_file_bytes;

// Values are kept as text ("true", "2.5", "#ff102030"). Members of a class or list property are named
// "outer.inner" and "list.0".
using MapProperties = std::map<std::string, std::string, std::less<>>;

// A tile's global id and its flips, packed as Tiled packs them.
struct MapCell {
    static constexpr std::uint32_t gid_mask = 0x0FFF'FFFF;
    std::uint32_t bits = 0;

    std::uint32_t gid() const { return bits & gid_mask; }
    bool empty() const { return gid() == 0; }
    bool flipped_horizontally() const { return (bits & 0x8000'0000) != 0; }
    bool flipped_vertically() const { return (bits & 0x4000'0000) != 0; }
    bool flipped_diagonally() const { return (bits & 0x2000'0000) != 0; }
};

struct TileFrame {
    std::uint32_t tile_id = 0;
    int end_ms = 0;  // This counts from the start of the animation.
};

// What a tileset says about one tile in particular.
struct TileDetails {
    std::string class_name;
    MapProperties properties;
    std::vector<TileFrame> animation;
    std::optional<int> image;  // In an image collection, this is an index into TiledMap::images.
    PixelRect source;
};

struct Tileset {
    std::string name;
    std::uint32_t first_gid = 1;
    std::optional<int> image;  // This is absent for an image collection, or if the sheet is unusable.
    PixelSize tile_size;       // In an image collection, this is the largest size.
    int margin = 0, spacing = 0, columns = 0, rows = 0;
    PixelPoint draw_offset;
    MapPoint object_anchor{0, 1};                // This is in shares of a tile object's size.
    bool fit_to_grid = false;                    // If set, tiles are drawn at the map's tile size.
    bool keep_aspect = false;                    // This applies when a tile is drawn at another size.
    std::map<std::uint32_t, TileDetails> tiles;  // The key is the tile's local id.
};

enum class MapShape { rectangle, ellipse, point, polygon, polyline, text, tile };

// Class and properties include those inherited from the object's template and tile.
struct MapObject {
    int id = 0;
    std::string name, class_name;
    MapShape shape = MapShape::rectangle;
    MapPoint position;  // This is relative to the layer's offset; see object_bounds().
    double width = 0, height = 0;
    double rotation_degrees = 0;  // The rotation is clockwise about `position`.
    double opacity = 1;
    bool visible = true;
    MapCell tile;
    std::vector<MapPoint> points;  // These are relative to `position`.
    std::string text;
    MapProperties properties;
    // This holds the object's own properties of type "object", as ids.
    std::map<std::string, int, std::less<>> references;
};

enum class MapLayerKind { tiles, objects, image };

// Offset, opacity, visibility, tint, parallax and properties include those of the groups around the layer.
struct MapLayer {
    MapLayerKind kind = MapLayerKind::tiles;
    std::string name, class_name;
    MapPoint offset;
    MapPoint parallax{1, 1};
    double opacity = 1;
    bool visible = true;
    Rgba tint;
    Blend blend = Blend::normal;
    MapProperties properties;

    std::vector<MapCell> cells;  // A tile layer has the map's width × height of these, row by row.

    std::vector<MapObject> objects;  // An object layer has these, in the file's order.
    bool draw_top_down = true;

    std::optional<int> image;  // An image layer has this, unless its image is missing or unusable.
    bool repeat_x = false, repeat_y = false;
};

enum class MapRenderOrder { right_down, right_up, left_down, left_up };

// An orthogonal map. An infinite one is cut to its tiles and moved, with all it holds, to start at 0, 0.
struct TiledMap {
    int width = 0, height = 0;  // tiles
    int tile_width = 0, tile_height = 0;
    bool infinite = false;
    MapRenderOrder render_order = MapRenderOrder::right_down;
    std::optional<Rgba> background;
    MapPoint parallax_origin;
    std::string class_name;
    MapProperties properties;
    std::vector<ImageFile> images;         // Unusable images are left out.
    std::vector<Tileset> tilesets;         // These are sorted by rising first_gid.
    std::vector<MapLayer> layers;          // These run back to front, with groups flattened.
    std::vector<std::string> warnings;     // Each line reports art that is missing or unusable.
    std::vector<std::string> unsupported;  // Each line reports what Tiled draws and the game does not.
    std::vector<std::string> group_names;
};

// Reads TMX or JSON, with the tilesets and templates it names. Throws ContentError.
TiledMap load_tiled_map(const std::filesystem::path& file, ContentFiles& files);

// These return null when there is no such thing.
const Tileset* find_tileset(const TiledMap& map, MapCell cell);
const TileDetails* find_tile_details(const TiledMap& map, MapCell cell);

// Returns the box around an object before rotation, in map pixels, whatever its shape and anchor.
MapRect object_bounds(const TiledMap& map, const MapLayer& layer, const MapObject& object);

// These count over all layers, hidden ones included. Empty cells don't count.
std::size_t count_tiles(const TiledMap& map);
std::size_t count_objects(const TiledMap& map);

}  // namespace kickabout
