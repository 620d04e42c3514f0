#include <gmock/gmock.h>

#include "server/commands/command.hpp"
#include "shared/system/program.hpp"

namespace kickabout {
namespace {

TEST(CommandLines, OptionsComeLastInAnyOrderAndANameMayHaveSpaces) {
    const Command open =
        Command::parse(R"(CUP-OPEN Friday night Size=2 map="my yard" format=round-robin)", {});
    EXPECT_EQ(open.text("name"), "Friday night");
    EXPECT_EQ(open.text("map"), "my yard");
    EXPECT_EQ(open.number("size", 1, 4), 2);
    EXPECT_EQ(open.text("format"), "round-robin");
    EXPECT_EQ(Command::parse(R"(cup-open "a size=3" size=2)", {}).text("name"), "a size=3");
    EXPECT_EQ(Command::parse(R"(cup-open "a size=3")", {}).text("name"), "a size=3");
}

TEST(CommandLines, ARoomIsNamedOnlyFromOutsideTheGame) {
    EXPECT_EQ(Command::parse("pause Main pitch", {}).text("room"), "Main pitch");
    EXPECT_EQ(Command::parse(R"(move "Main pitch" Bob left)", {}).text("player"), "Bob");
    EXPECT_EQ(Command::parse("move Bob left", {.person = 1}).text("player"), "Bob");
    for (const char* line :
         {"pause", "move Bob left", "ready den", "status now", "setup den colour=red",
          "setup den size=2 colour=red", "setup den map=my yard", "setup den size=1 size=2"})
        EXPECT_THROW(Command::parse(line, {}), UsageError) << line;
}

}  // namespace
}  // namespace kickabout
