#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "shared/formats/document.hpp"
#include "shared/formats/tiled_map.hpp"

// These read the small values that maps, layers, tilesets and objects all write in the same way.
namespace kickabout::tiled {

// A limit that is used up bit by bit. Each unit also adds `cost` to that of the files.
class Allowance {
public:
    Allowance(std::size_t limit, std::string_view unit, const ContentFiles& files, std::size_t cost)
        : limit_(limit), unit_(unit), files_(files), cost_(cost) {}

    void spend(std::size_t amount, const Node& place);

private:
    std::size_t limit_, spent_ = 0;
    std::string_view unit_;
    const ContentFiles& files_;
    std::size_t cost_;
};

std::optional<double> read_coordinate(const Node& node, const char* key);
std::optional<Rgba> read_colour(const Node& node, const char* key);

// Returns the class of an object or a tile.
std::string_view read_class(const Node& node);

// Adds the properties of `owner`, replacing those of the same name.
void read_properties(const Node& owner, MapProperties& properties, Allowance& memory);

// Returns roughly how much memory a copy takes.
std::size_t bytes_in(const MapProperties& properties);

}  // namespace kickabout::tiled
