#include "shared/system/program.hpp"
#include "tests/server/league/league_night.hpp"

namespace kickabout {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Outcome = Reply::Outcome;

template <class Struct, class Group>
Struct parsed(const std::string& line, bool in_game = false) {
    return std::get<Struct>(std::get<Group>(parse_command(line, in_game).command));
}

TEST(CommandLines, OptionsComeLastInAnyOrderAndANameMayHaveSpaces) {
    const auto open = parsed<command::OpenCup, CupCommand>;
    const command::OpenCup friday =
        open(R"(CUP-OPEN Friday night Size=2 map="my yard" format=round-robin)", false);
    EXPECT_EQ(friday.name, "Friday night");
    EXPECT_EQ(friday.stage.map, "my yard");
    EXPECT_EQ(friday.stage.team_size, 2);
    EXPECT_EQ(friday.format, CupFormat::round_robin);
    EXPECT_EQ(open(R"(cup-open "a size=3" size=2)", false).name, "a size=3");
    EXPECT_EQ(open(R"(cup-open "a size=3")", false).name, "a size=3");
}

TEST(CommandLines, ARoomIsNamedOnlyFromOutsideTheGame) {
    const auto move = parsed<command::Move, RoomCommand>;
    EXPECT_EQ(parse_command("pause Main pitch", false).room, "Main pitch");
    EXPECT_EQ(move(R"(move "Main pitch" Bob left)", false).player.text, "Bob");
    EXPECT_EQ(move("move Bob left", true).player.text, "Bob");
    for (const char* line :
         {"pause", "move Bob left", "ready den", "status now", "setup den colour=red",
          "setup den size=2 colour=red", "setup den map=my yard", "setup den size=1 size=2"})
        EXPECT_THROW(parse_command(line, false), UsageError) << line;
}

TEST(CommandLines, TextIsTakenAsItWasTyped) {
    const auto say = parsed<command::Say, ServerCommand>;
    EXPECT_EQ(say("say it's  \"the\" final", false).text, "it's  \"the\" final");
    EXPECT_EQ(say(join_command({"say", "a \"b\" \\ c"}), false).text, "a \"b\" \\ c");
}

TEST(CommandLines, ASlipIsNotTakenForText) {
    for (const char* line :
         {"cup-open Friday tme=20", "cup-open Friday tme=20 size=2", "cup-open Friday tme=20 night",
          "ban Ann spam 7d", "mute Big Bob 10m", "cup-result 2 Big Bob 2-1"})
        EXPECT_THAT([&] { parse_command(line, false); },
                    testing::ThrowsMessage<UsageError>(HasSubstr("quotes")))
            << line;
    for (const char* line :
         {"/players", "ban 7d", "ban Ann 7d away for 3d", R"(ban Ann "away for 3d")", "say 1+1=2"})
        EXPECT_NO_THROW(parse_command(line, false)) << line;
}

TEST(CommandLines, NoTwoCommandsShareAName) {
    for (const Command& command : all_commands())
        EXPECT_EQ(&about(command_named(about(command).name)), &about(command));
}

using Dispatching = LeagueNight;

TEST_F(Dispatching, APlayerIsFoundByIdAndThenByName) {
    TestClient &bob = arrive("Big Bob"), &ann = arrive("Ann"), &one = arrive("1");
    EXPECT_EQ(text_of(run_as_admin("tell 1 Hi")), "told Big Bob: Hi");
    run_as_admin("kick \"big bob\" too loud\r\n");
    run_as_admin("kick 2");
    EXPECT_THAT(text_of(run_as_admin("kick Cy", Outcome::failed)), HasSubstr("nobody"));
    net.run(0.5);
    EXPECT_EQ(bob.failure(), "you were kicked by the host: too loud");
    EXPECT_EQ(ann.failure(), "you were kicked by the host");
    EXPECT_EQ(one.failure(), "");
}

TEST_F(Dispatching, WhatIsDoneGoesOnRecordWithWhoDidItAndWhy) {
    run_as_admin("grant " + key_to_text(key_of("Mo")));
    TestClient& mo = arrive("Mo");
    arrive("Bob");
    for (const char* line : {"/mute Bob 10m spam", "/unban Bob", "/say Hi"}) type(mo, line);
    run_league_commands();
    EXPECT_THAT(
        events_of<AuditEntry>(),
        ElementsAre(testing::FieldsAre("test", std::nullopt, "grant", HasSubstr("a moderator"), ""),
                    testing::FieldsAre("Mo", key_of("Mo"), "mute", HasSubstr("muted Bob until"), "spam")));
}

TEST_F(Dispatching, AStructThatLacksAnArgumentIsRefused) {
    TestClient& ann = arrive("Ann", den());
    ann.session.run(command::Move{});
    net.run(0.5);
    EXPECT_THAT(ann.refusals, ElementsAre("usage: move PLAYER left|right|play|watch"));
}

class AHostInTheGame : public LeagueNight {
protected:
    AHostInTheGame() : LeagueNight({.host_key = key_of("Host")}) {}
};

TEST_F(AHostInTheGame, IsAboveTheModeratorsWhoCannotTouchEachOther) {
    for (const char* name : {"Mo", "Max"}) run_as_admin("grant " + key_to_text(key_of(name)));
    TestClient &host = arrive("Host"), &mo = arrive("Mo");
    arrive("Max");
    for (const char* line : {"/kick Host", "/kick Max"}) type(mo, line);
    EXPECT_THAT(mo.refusals, ElementsAre("nobody can do that to the host", HasSubstr("to a moderator")));
    type(host, "/kick Mo");
    EXPECT_THAT(host.chat_texts(), testing::Contains("kicked Mo"));
}

TEST_F(AHostInTheGame, IsSentAListingAsATable) {
    run_as_admin("ban 10.0.0.7 spam");
    TestClient& host = arrive("Host");
    host.session.run(command::ListBans{});
    net.run(0.3);
    run_league_commands();
    net.run(0.3);
    EXPECT_THAT(host.tables.at(0).rows, ElementsAre(ElementsAre("1", "", "10.0.0.7", "no end", "spam", "")));
}

}  // namespace

}  // namespace kickabout
