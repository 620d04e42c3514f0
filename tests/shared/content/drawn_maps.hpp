#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/custom_content.hpp"

namespace kickabout {

// Maps of 32 × 18 tiles of 40 px, whose ground is at y = 640.
class DrawnMaps : public CustomContent {
protected:
    static std::string property(std::string_view name, std::string_view value,
                                std::string_view type = "string") {
        return fmt::format(R"(<property name="{}" type="{}" value="{}"/>)", name, type, value);
    }

    static std::string object(std::string_view type, PixelRect box, std::string_view properties = "",
                              std::string_view attributes = "") {
        return fmt::format(
            R"(<objectgroup><object type="{}" x="{}" y="{}" width="{}" height="{}" {}><properties>{}</properties></object></objectgroup>)",
            type, box.x, box.y, box.width, box.height, attributes, properties);
    }

    // `filled` is in tiles.
    static std::string layer(std::string_view name, PixelRect filled, std::string_view attributes = "") {
        std::string cells;
        for (int y = -filled.y; y < 18 - filled.y; ++y) {
            for (int x = -filled.x; x < 32 - filled.x; ++x)
                cells += x >= 0 && x < filled.width && y >= 0 && y < filled.height ? "1," : "0,";
        }
        return fmt::format(R"(<layer name="{}" {}><data encoding="csv">{}</data></layer>)", name, attributes,
                           cells);
    }

    void write_map(const std::string& name, const std::string& properties, const std::string& body) const {
        write(
            name,
            R"(<map orientation="orthogonal" width="32" height="18" tilewidth="40" tileheight="40"><properties>)" +
                properties + "</properties>" + layer("collisions", {0, 16, 32, 2}) + body + "</map>");
    }

    void write_arena(const std::string& more, PixelRect left_goal = {0, 440, 80, 200}) const {
        write_map("arena.tmx", property("mode", "football"),
                  object("goal", left_goal) + object("goal", {1200, 440, 80, 200}) +
                      object("spawn", {300, 150}) + object("spawn", {980, 150}) + more);
    }

    void write_course(const std::string& more, PixelRect finish = {1200, 560, 80, 80},
                      const std::string& properties = "", const std::string& name = "course.tmx") const {
        write_map(name, property("mode", "castle") + properties,
                  object("spawn", {100, 640}) + object("finish", finish) + more);
    }

    std::vector<std::string> warnings() const {
        const Catalogue catalogue = load();
        EXPECT_THAT(catalogue.problems(), testing::IsEmpty());
        return catalogue.warnings();
    }
};

// Matches a list of one message, which holds every part.
template <class... Parts>
auto one_saying(const Parts&... parts) {
    return testing::ElementsAre(testing::AllOf(testing::HasSubstr(parts)...));
}

}  // namespace kickabout
