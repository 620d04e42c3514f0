#include "tests/fuzz/checks.hpp"

#include "shared/sim/world_fields.hpp"

namespace kickabout::fuzz {

void require_in_range(const World& world, const Stage& stage) {
    FieldValues values;
    flatten(world, stage, values);
    const auto fits = [](std::int64_t value, const FieldRange& range) {
        return value >= range.min && value <= range.max;
    };
    require(std::ranges::equal(values, field_ranges(stage), fits), "a world fits a snapshot");
}

void require_inside(const PixelRect& source, const ImageFile& image) {
    require(source.x >= 0 && source.y >= 0 && source.width > 0 && source.height > 0 &&
                source.x + source.width <= image.size.width && source.y + source.height <= image.size.height,
            "a sprite is cut from inside its image");
}

}  // namespace kickabout::fuzz
