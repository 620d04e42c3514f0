#include <fmt/format.h>
#include <sodium.h>

#include <algorithm>
#include <charconv>

#include "shared/formats/tiled/loading.hpp"
#include "shared/system/compression.hpp"

namespace kickabout::tiled {
namespace {

using Bytes = std::vector<unsigned char>;

constexpr std::size_t bytes_per_cell = 4;
constexpr int max_chunk_position = 1 << 24;

// One block's data, and what is needed to decode it and to blame it.
struct BlockData {
    Node node;
    std::string_view layer_name;
    std::size_t cell_count = 0;

    [[noreturn]] void fail(std::string_view cause) const {
        node.fail(fmt::format("layer '{}': {}", layer_name, cause));
    }
    [[noreturn]] void fail_length() const {
        fail(fmt::format("the data doesn't hold the {} tiles that its size calls for", cell_count));
    }
};

std::vector<MapCell> decode_csv(const BlockData& block, std::string_view text) {
    const auto is_separator = [](char c) {
        return c == ',' || c == ' ' || c == '\n' || c == '\r' || c == '\t';
    };
    std::vector<MapCell> cells;
    const char* next = text.data();
    const char* const text_end = next + text.size();
    while ((next = std::find_if_not(next, text_end, is_separator)) != text_end) {
        if (cells.size() == block.cell_count) block.fail_length();
        const char* end = std::find_if(next, text_end, is_separator);
        const auto [stop, error] = std::from_chars(next, end, cells.emplace_back().bits);
        if (error != std::errc{} || stop != end) {
            block.fail(
                fmt::format("tile {} is '{}', not a tile id", cells.size(), std::string_view(next, end)));
        }
        next = end;
    }
    return cells;
}

std::vector<MapCell> decode_elements(const BlockData& block) {
    std::vector<MapCell> cells;
    for (const Node& tile : block.node.children()) cells.push_back(read_gid(tile).value_or(MapCell{}));
    return cells;
}

Bytes decode_base64(const BlockData& block, std::string_view text) {
    Bytes bytes(text.size() / 4 * 3 + 3);
    std::size_t size = 0;
    if (sodium_base642bin(bytes.data(), bytes.size(), text.data(), text.size(), " \t\r\n", &size, nullptr,
                          sodium_base64_VARIANT_ORIGINAL) != 0) {
        block.fail("the data is not valid base64");
    }
    bytes.resize(size);
    return bytes;
}

Bytes decompress(const BlockData& block, Bytes packed, std::string_view method) {
    if (method.empty()) return packed;
    if (method != "zlib" && method != "gzip" && method != "zstd")
        block.fail(fmt::format("unknown compression '{}'; use zlib, gzip or zstd", method));
    Bytes bytes(block.cell_count * bytes_per_cell);
    if (!unpack(method == "zstd" ? Packing::zstd : Packing::zlib_or_gzip, packed, bytes))
        block.fail(fmt::format("the {} data is damaged, or is not {} tiles", method, block.cell_count));
    return bytes;
}

std::vector<MapCell> little_endian_cells(const BlockData& block, const Bytes& bytes) {
    if (bytes.size() != block.cell_count * bytes_per_cell) block.fail_length();
    std::vector<MapCell> cells(block.cell_count);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        cells[i / bytes_per_cell].bits |= std::uint32_t{bytes[i]} << (i % bytes_per_cell * 8);
    }
    return cells;
}

std::vector<MapCell> decode(const BlockData& block, std::string_view encoding, std::string_view compression) {
    const Node& node = block.node;
    const std::string_view text =
        node.is_json() ? node.text("data", node.child("data").content()) : node.content();
    if (encoding.empty()) return decode_elements(block);
    if (encoding == "csv") return decode_csv(block, text);
    if (encoding != "base64") block.fail(fmt::format("unknown encoding '{}'; use csv or base64", encoding));
    return little_endian_cells(block, decompress(block, decode_base64(block, text), compression));
}

Node data_of(const Node& layer) {
    return layer.is_json() ? layer : layer.child("data");
}

}  // namespace

std::optional<MapCell> read_gid(const Node& node) {
    const std::optional<double> gid = node.number("gid", 0, 0xFFFF'FFFF);
    if (!gid) return std::nullopt;
    return MapCell{static_cast<std::uint32_t>(*gid)};
}

std::vector<CellBlock> find_cell_blocks(const Node& layer, const TiledMap& map) {
    const Node data = data_of(layer);
    if (!map.infinite) {
        if (!data) return {};
        return {{data,
                 {0, 0, layer.integer("width", 1, max_map_side).value_or(map.width),
                  layer.integer("height", 1, max_map_side).value_or(map.height)}}};
    }
    std::vector<CellBlock> blocks;
    for (const Node& chunk : data.list("chunk", "chunks")) {
        blocks.push_back({chunk,
                          {chunk.required_integer("x", -max_chunk_position, max_chunk_position),
                           chunk.required_integer("y", -max_chunk_position, max_chunk_position),
                           chunk.required_integer("width", 1, max_map_side),
                           chunk.required_integer("height", 1, max_map_side)}});
    }
    return blocks;
}

std::vector<MapCell> read_cells(MapLoad& load, const Node& layer, PixelPoint origin) {
    const TiledMap& map = load.map;
    std::vector<MapCell> grid(static_cast<std::size_t>(map.width) * map.height);
    const std::string_view encoding = data_of(layer).text("encoding", layer.is_json() ? "csv" : "");
    const std::string_view compression = data_of(layer).text("compression");
    const std::string_view layer_name = layer.text("name");
    for (const auto& [node, area] : find_cell_blocks(layer, map)) {
        const BlockData block{node, layer_name, static_cast<std::size_t>(area.width) * area.height};
        load.decoded_cells.spend(block.cell_count, node);
        const std::vector<MapCell> cells = decode(block, encoding, compression);
        if (cells.size() != block.cell_count) block.fail_length();

        // Chunks lie inside the grid, but a finite layer may be larger than its map.
        const int left = area.x - origin.x, top = area.y - origin.y;
        for (int row = 0; row < std::min(area.height, map.height - top); ++row) {
            std::copy_n(&cells[row * area.width], std::min(area.width, map.width - left),
                        &grid[(top + row) * map.width + left]);
        }
    }
    return grid;
}

}  // namespace kickabout::tiled
