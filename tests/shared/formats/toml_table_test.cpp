#include "shared/formats/toml_table.hpp"

#include "tests/shared/formats/content_folder.hpp"

namespace kickabout {
namespace {

TomlTable parse(std::string_view text) {
    return TomlTable::parse(text, "a.toml");
}

TEST(TomlTable, ReadsEachType) {
    const TomlTable table =
        parse("z = 3\nspeed = 2\non = true\nmode = 'pit'\nids = [1, 2]\nnames = ['x']\n[ball]\nsize = 0.5");
    EXPECT_EQ(table.keys(), (std::vector<std::string>{"z", "speed", "on", "mode", "ids", "names", "ball"}));
    EXPECT_EQ(table.required_integer("z", 3, 3), 3);
    EXPECT_EQ(table.number("speed", 0, 5), 2.0);
    EXPECT_EQ(table.boolean("on"), true);
    EXPECT_EQ(table.choice("mode", {"castle", "pit"}), "pit");
    EXPECT_EQ(table.integers("ids", 0, 2), (std::vector{1, 2}));
    EXPECT_EQ(table.strings("names"), std::vector<std::string>{"x"});
    EXPECT_EQ(table.required_table("ball").number("size", 0, 1), 0.5);
    EXPECT_EQ(table.string("absent"), std::nullopt);
    EXPECT_NO_THROW(table.reject_unknown_keys());
}

TEST(TomlTable, RefusesWrongTypesAndRangesAtTheirLine) {
    const TomlTable table = parse("a = 4294967297\nb = 1.5\nc = nan\nd = true\ne = 'x'");
    EXPECT_REFUSED(table.integer("a", 0, 9), "a.toml:1: 'a' must be a whole number from 0 to 9");
    EXPECT_REFUSED(table.integer("b", 0, 9), "a.toml:2:");
    EXPECT_REFUSED(table.number("c", 0, 9), "a.toml:3:");
    EXPECT_REFUSED(table.number("d", 0, 9), "a.toml:4:");
    EXPECT_REFUSED(table.choice("e", {"y", "z"}), R"(a.toml:5: 'e' must be one of "y", "z")");
    EXPECT_REFUSED(table.required_string("f"), "'f' is missing");
    EXPECT_REFUSED(table.fail("b", "is odd"), "a.toml:2: 'b' is odd");
}

TEST(TomlTable, AChoiceMayBeInAnyCaseAndSpacing) {
    const TomlTable table = parse("a = 'Football '\nb = 'Down-Left'\nc = 'AB'\nd = 'a_b'");
    EXPECT_EQ(table.choice("a", {"castle", "football"}), "football");
    EXPECT_EQ(table.choice("b", {"down", "down_left"}), "down_left");
    EXPECT_REFUSED(table.choice("c", {"ab", "a_b"}), R"(must be one of "ab", "a_b", not "AB")");
    EXPECT_EQ(table.choice("d", {"ab", "a_b"}), "a_b");
}

TEST(TomlTable, SaysWhenOnlyTheFormOfAValueIsWrong) {
    const TomlTable table = parse("a = '90'\nb = 'true'\nc = 90.0\nd = 'long'");
    EXPECT_REFUSED(table.integer("a", 1, 99), "from 1 to 99, not text: remove the quotes");
    EXPECT_REFUSED(table.number("a", 1, 99), "remove the quotes");
    EXPECT_REFUSED(table.boolean("b"), "remove the quotes");
    EXPECT_REFUSED(table.integer("c", 1, 99), "with no decimal point");
    EXPECT_REFUSED(table.integer("d", 1, 99), "not text");
}

TEST(TomlTable, ExplainsTheCommonSlipsOfSyntax) {
    EXPECT_REFUSED(parse("a = 1\r\nmode=football\r\n"), "a.toml:2: 'mode' needs quotes");
    EXPECT_REFUSED(parse("record = on"), "'record' must be true or false");
    EXPECT_REFUSED(parse("mode = castle # or football"), "'mode' needs quotes");
    EXPECT_REFUSED(parse("idle = { frames = 2, strip = idle.png }"), "'strip' needs quotes");
    EXPECT_REFUSED(parse("mode = “castle”"), "'mode' has curly quotes");
    EXPECT_REFUSED(parse("gravity = 0,5"), "written as in 0.5");
    EXPECT_REFUSED(parse("gravity = .5"), "written as in 0.5");
    EXPECT_REFUSED(parse("seconds = 90s"), "'seconds' must be a number alone");
    EXPECT_REFUSED(parse("loop = True"), "lower case");
    EXPECT_REFUSED(parse("name =\n"), "'name' has no value");
    EXPECT_REFUSED(parse("name\u00a0= 'a'"), "no-break space");
    EXPECT_REFUSED(parse("```toml\na = 1\n```"), "Markdown fence");
    EXPECT_REFUSED(parse(std::string_view("\xFF\xFE"
                                          "a\0=\0",
                                          6)),
                   "UTF-16");
    EXPECT_REFUSED(parse("a = 1\na = 2"), "redefine");
}

TEST(TomlTable, NestsAsDeepAsTheLimit) {
    EXPECT_NO_THROW(parse("a = " + repeat("[", 64) + "1" + repeat("]", 64)));
    EXPECT_REFUSED(parse("a = " + repeat("[", 65) + repeat("]", 65)), "nested more than 64");
}

TEST(TomlTable, ReportsAMisspeltKeyWithTheAllowedOnes) {
    const TomlTable table = parse("[ball]\nbounce = 1\nfriktion = 1");
    const TomlTable ball = table.required_table("ball");
    ball.number("bounce", 0, 1);
    ball.number("friction", 0, 1);
    EXPECT_REFUSED(table.reject_unknown_keys(),
                   "a.toml:3: 'ball.friktion' is not a known key; allowed here: bounce, friction");
}

TEST(TomlTable, RefusesBadSyntaxAndDeepNesting) {
    EXPECT_REFUSED(parse("a = 1\nb = "), "a.toml:2:");
    EXPECT_REFUSED(parse("a = " + repeat("[", 100) + repeat("]", 100)), "nested more than");
    EXPECT_REFUSED(parse(repeat("a.", 4000) + "a = 1"), "nested more than");
    EXPECT_REFUSED(parse(repeat("a.", 100'000) + "a = 1"), "dots");
}

}  // namespace
}  // namespace kickabout
