#include "shared/protocol/world_codec.hpp"
#include "tests/server/room/lone_room.hpp"

namespace kickabout {

using testing::ElementsAre;
using testing::FieldsAre;

TEST(ARoomAlone, NamesTheSameScorersInItsGoalsAsInItsResult) {
    LoneRoom den({}, Skill::hard);
    den.apply(order::Enter{.id = 1, .seat_choice = SeatChoice::watch});
    den.run_to(Phase::over);
    std::vector<std::string> told, credited;
    std::vector<Goal> goals;
    for (const GoalScored& scored : den.events<GoalScored>()) {
        goals.push_back(scored.goal);
        if (!scored.goal.scorer.empty()) told.push_back(scored.goal.scorer);
    }
    const MatchResult result = den.events<MatchResult>().at(0);
    for (const MatchResult::Entry& entry : result.entries)
        credited.insert(credited.end(), entry.earned, entry.name);
    ASSERT_FALSE(credited.empty());
    EXPECT_THAT(told, testing::UnorderedElementsAreArray(credited));
    EXPECT_EQ(result.goals, goals);
}

TEST(ARoomAlone, TakesAnInputAndSendsTheWorldThatFollows) {
    LoneRoom den;
    den.apply(order::Enter{.id = 7, .players = {{"Ann"}}, .last_epoch = 41});
    const EnterRoom entered = den.sent_to<EnterRoom>(7).at(0);
    EXPECT_EQ(entered.epoch, 42);
    EXPECT_THAT(entered.seats, ElementsAre(0));

    const Fixed start = den.world().players()[0].position.x;
    InputPacket packet{.epoch = 42, .newest_tick = shorten(entered.tick + 1), .seat_count = 1};
    packet.inputs[0][0].move_x = 1;
    den.room.receive(7, packet, den.now);
    den.run(1);

    const Packet& last = den.out.outbox.packets().back();
    Snapshot snapshot;
    World seen;
    ASSERT_TRUE(last.to == 7 && last.channel == Channel::state && decode(last.bytes, snapshot));
    ASSERT_TRUE(WorldCodec(entered.stage).decode(snapshot.world, entered.tick + 1, seen));
    EXPECT_EQ(seen, den.world());
    EXPECT_EQ(seen.players()[0].position.x, start + entered.stage.rules.player.run_speed);
}

TEST(ARoomAlone, AnswersACommandThatItCannotObeyWithAnEvent) {
    LoneRoom den;
    den.enter(1, "Ann");
    den.enter(2, "Bob");
    den.apply(order::ChooseSeat{2, SeatChoice::left_team});
    EXPECT_THAT(den.events<OrderRefused>(), ElementsAre(FieldsAre(2, Notice{notices::team_full})));
}

TEST(ARoomAlone, PlaysTheSameAfterItHasBeenMoved) {
    LoneRoom stays({.team_size = 2}, Skill::hard);
    auto first_home = std::make_unique<LoneRoom>(StageChoice{.team_size = 2}, Skill::hard);
    for (LoneRoom* den : {&stays, first_home.get()}) {
        den->enter(1, "Ann");
        den->run(300);
    }
    LoneRoom moved = std::move(*first_home);
    first_home.reset();
    for (LoneRoom* den : {&stays, &moved}) den->run(600);
    EXPECT_EQ(moved.world(), stays.world());
    EXPECT_TRUE(std::ranges::equal(moved.out.outbox.packets(), stays.out.outbox.packets(), {}, &Packet::bytes,
                                   &Packet::bytes));
}

TEST(ARoomAlone, RunsUnderAnotherFlow) {
    struct NoBotsEver : QuickMatch {
        void before_step(Game&, RoomEvents&) override {}
    };
    LoneRoom den({}, Skill::normal);
    den.room = Room({.bots = Skill::normal}, LoneRoom::shipped(), std::make_unique<NoBotsEver>());
    den.enter(1, "Ann");
    den.run(300);
    EXPECT_EQ(den.world().phase, Phase::warmup);
    EXPECT_EQ(den.room.summary().bots, 0);
}

}  // namespace kickabout
