#include <gmock/gmock.h>

#include "shared/content/stage_spelling.hpp"

namespace kickabout {

TEST(StageSpelling, EveryShippedMapAndRulesFileIsFoundByItsTitle) {
    const Catalogue catalogue = Catalogue::shipped_and({});
    for (const Mode mode : all_modes) {
        for (const std::string& name : catalogue.map_names(mode))
            EXPECT_EQ(catalogue.map_for({.mode = mode, .map = catalogue.find_map(name)->title}), name);
        for (const std::string& name : catalogue.rules_names(mode))
            EXPECT_EQ(rules_spelt(catalogue.find_rules(name)->title, mode, catalogue), name);
    }
    EXPECT_EQ(catalogue.map_for({.team_size = 3, .map = "sky-harbour"}), "harbour-3v3");
}

TEST(StageSpelling, AFilesNameBeatsATitleAndASharedTitleIsNoAnswer) {
    const std::vector<TitledName> maps{
        {"beach", "Sand"}, {"beach-2v2", "Sand"}, {"copy", "Beach"}, {"one", "Twin"}, {"two", "Twin"}};
    EXPECT_EQ(titled_name_spelt("Beach", maps), "beach");
    EXPECT_EQ(titled_name_spelt("sand", maps), "beach");
    EXPECT_EQ(titled_name_spelt("Twin", maps), "Twin");
}

}  // namespace kickabout
