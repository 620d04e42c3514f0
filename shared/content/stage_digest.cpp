#include "shared/content/stage_digest.hpp"

#include <fmt/format.h>

#include <set>

#include "shared/content/published_art.hpp"

namespace kickabout {
namespace {

std::string short_digest(const std::string& text) {
    const Digest digest = digest_of({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
    return to_hex(std::span(digest).first(8));
}

std::string corner_text(Vec2 point) {
    return fmt::format(" {} {}", point.x.raw, point.y.raw);
}

// A rule that is zero or off is left out, so that a release can add one and keep the old digests.
struct RuleLines {
    void section(const char* name) { prefix = name; }
    void operator()(const char* key, std::int64_t value, int = 0, int = 0) {
        if (value != 0) lines.insert(fmt::format("{}.{}={}\n", prefix, key, value));
    }
    void operator()(const char* key, Fixed value, Fixed, Fixed) { (*this)(key, value.raw); }

    std::string prefix;
    std::set<std::string> lines;
};

}  // namespace

std::string map_digest(const Stage& stage) {
    const Level& level = stage.level;
    std::string text =
        fmt::format("{} {} {} {}\n", level.columns, level.rows, level.tile_width, level.tile_height);
    for (const Tile tile : level.tiles) text += static_cast<char>('0' + static_cast<int>(tile));
    for (const Box& box : level.obstacles) text += "\nobstacle" + corner_text(box.min) + corner_text(box.max);
    for (const Marker& marker : level.markers) {
        text += fmt::format("\nmarker {}{}{}", static_cast<int>(marker.kind), corner_text(marker.box.min),
                            corner_text(marker.box.max));
        if (marker.leads_to) text += corner_text(*marker.leads_to);
    }
    for (const Fixture& fixture : level.fixtures) {
        text +=
            fmt::format("\nfixture {}{}{}{} {}", static_cast<int>(fixture.kind), corner_text(fixture.box.min),
                        corner_text(fixture.box.max), corner_text(fixture.vector), fixture.ticks);
    }
    return short_digest(text);
}

std::string rules_digest(const Stage& stage) {
    Rules rules = stage.rules;
    RuleLines visitor;
    rules.describe(stage.mode, visitor);
    std::string text;
    for (const std::string& line : visitor.lines) text += line;
    return short_digest(text);
}

}  // namespace kickabout
