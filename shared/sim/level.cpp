#include "shared/sim/level.hpp"

namespace kickabout {

int Level::count(MarkerKind kind) const {
    return static_cast<int>(std::ranges::count(markers, kind, &Marker::kind));
}

Box Level::nth(MarkerKind kind, int index) const {
    int to_skip = index % std::max(1, count(kind));
    for (const Marker& marker : markers) {
        if (marker.kind == kind && to_skip-- == 0) return marker.box;
    }
    return {size() / 2, size() / 2};
}

std::optional<int> Level::marker_touching(MarkerKind kind, const Box& box) const {
    for (int index = 0; index < std::ssize(markers); ++index) {
        if (markers[index].kind == kind && markers[index].box.overlaps(box)) return index;
    }
    return std::nullopt;
}

Fixed Level::floor() const {
    int row = rows;
    while (row > 0 && at(columns / 2, row - 1) == Tile::solid) --row;
    return row * tile_height;
}

}  // namespace kickabout
