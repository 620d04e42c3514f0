#include <gmock/gmock.h>

#include "tests/support/custom_content.hpp"

namespace kickabout {

class BasedOn : public CustomContent {
protected:
    void write_rules(const std::string& name, const std::string& base, const std::string& rest = "") const {
        write(name + ".toml", "mode = 'football'\nbased-on = '" + base + "'\n" + rest);
    }

    // Those rules as they are shipped, in a match of that length.
    static Rules shipped_lasting(const std::string& name, int seconds) {
        Rules rules = Catalogue::shipped_and({}).stage_for({.rules = name}).rules;
        rules.football.seconds = seconds;
        return rules;
    }

    Rules rules_of(const std::string& name) const { return load().stage_for({.rules = name}).rules; }
};

TEST_F(BasedOn, TakesAnyRulesWhicheverFileSortsFirst) {
    write_rules("a", "z");
    write_rules("z", "party", "match.seconds = 61");
    EXPECT_TRUE(rules_of("a") == shipped_lasting("party", 61));
}

TEST_F(BasedOn, TakesTheMenusSpelling) {
    write_rules("a", "Classic, low gravity", "match.seconds = 61");
    EXPECT_TRUE(rules_of("a") == shipped_lasting("low-gravity", 61));
}

TEST_F(BasedOn, AFileThatNamesItselfBuildsOnTheOneThatItReplaces) {
    write_rules("a", "party");
    write_rules("party", "party", "match.seconds = 61");
    EXPECT_TRUE(rules_of("a") == shipped_lasting("party", 61));
}

TEST_F(BasedOn, TheDefaultGameMayBeRulesThatBuildOnIt) {
    write_rules("football", "party", "match.seconds = 61");
    write_rules("a", "football");
    EXPECT_TRUE(rules_of("a") == shipped_lasting("party", 61));
}

TEST_F(BasedOn, EachFileOfACycleIsToldOfIt) {
    write_rules("a", "b");
    write_rules("b", "a");
    write_rules("c", "a");
    write_rules("d", "d");
    EXPECT_THAT(load().problems(),
                testing::UnorderedElementsAre(
                    testing::HasSubstr("a.toml:2: 'based-on' makes a cycle, a -> b -> a;"),
                    testing::HasSubstr("b.toml:2: 'based-on' makes a cycle, b -> a -> b;"),
                    testing::HasSubstr("c.toml:2: 'based-on' names \"a\", which did not load"),
                    testing::HasSubstr("d.toml:2: 'based-on' makes a cycle, d -> d;")));
}

TEST_F(BasedOn, AnUnknownNameGetsTheChoices) {
    write_rules("a", "prty");
    EXPECT_THAT(
        load().problems(),
        testing::ElementsAre(testing::EndsWith("choose from: classic, fast, football, low-gravity, party")));
}

}  // namespace kickabout
