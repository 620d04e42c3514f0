#include <gmock/gmock.h>

#include "client/solo/drill.hpp"
#include "client/solo/lesson.hpp"
#include "client/solo/time_trial.hpp"
#include "client/solo/world_cup.hpp"
#include "shared/bot/modes/football_bot.hpp"
#include "tests/support/stages.hpp"

namespace kickabout {
namespace {

class SoloGames : public testing::Test {
protected:
    // Records the verdict, and returns its title. Empty if there was none in five minutes.
    std::string play_out(SoloGame& solo, const std::function<Input(const World&)>& player) {
        for (int tick = 0; tick < 5 * 60 * ticks_per_second; ++tick) {
            const std::optional<Verdict> verdict = solo.tick({player(solo.game().world())});
            if (!verdict) continue;
            if (verdict->record) verdict->record(progress);
            return verdict->title;
        }
        return {};
    }

    std::string let_a_bot_play(SoloGame& solo, Skill skill = Skill::hard) {
        const std::unique_ptr<Bot> bot = make_bot(solo.game().stage(), 0, skill, 1);
        return play_out(solo, [&](const World& world) { return bot->think(world); });
    }

    static Input stand_still(const World&) { return {}; }

    static Input try_a_bicycle(const World& world) {
        const Player& me = world.players()[0];
        const Ball& ball = world.balls()[0];
        const Vec2 to_ball = ball.position - me.position;
        const bool falls = ball.velocity.y > 0, strikes = falls && !me.grounded && to_ball.y > -230;
        const Fixed to_go = to_ball.x - (me.grounded ? 80 : 20);
        return {.move_x = static_cast<std::int8_t>(ball.velocity.y > -6 && abs(to_go) > 5 ? sign(to_go) : 0),
                .move_y = strikes,
                .jump = ball.velocity.y > 3,
                .action = strikes ? Action::kick : Action::none};
    }

    Entrants entrants{shipped(), {{"Ann"}}};
    PlayerProgress& progress = entrants.progress;
};

TEST_F(SoloGames, TheLessonWaitsForEachMoveAndThenIsDone) {
    EXPECT_EQ(play_out(*make_lesson(entrants), stand_still), "");
    Random random{3};
    Input keys;
    const auto try_everything = [&](const World& world) {
        keys = keys.held();
        if (!random.chance(4)) return keys;
        const Fixed to_go = world.balls()[0].position.x - 50 - world.players()[0].position.x;
        keys = {.move_x = static_cast<std::int8_t>(abs(to_go) > 30 ? sign(to_go) : 0),
                .move_y = random.chance(20),
                .jump = random.chance(15),
                .charge = random.chance(50),
                .action =
                    std::array{Action::kick, Action::kick, Action::lob, Action::dash}[random.between(0, 3)]};
        return keys;
    };
    EXPECT_EQ(play_out(*make_lesson(entrants), try_everything), "You're ready!");
    EXPECT_TRUE(progress.lesson_done);
}

TEST_F(SoloGames, NoDrillGivesAMedalForStandingStill) {
    for (const Drill& drill : all_drills())
        EXPECT_EQ(play_out(*make_drill(drill, entrants), stand_still), "No medal yet") << drill.id;
}

TEST_F(SoloGames, AGoodPlayerWinsMedalsAndKeepsThem) {
    for (const Drill& drill : all_drills()) {
        if (drill.aim == Drill::Aim::hit_the_target) continue;  // a bot doesn't see the target
        const std::unique_ptr<SoloGame> game = make_drill(drill, entrants);
        drill.aim == Drill::Aim::score_a_bicycle ? play_out(*game, try_a_bicycle) : let_a_bot_play(*game);
        play_out(*make_drill(drill, entrants), stand_still);
        EXPECT_NE(medal_for(progress.drill_scores[std::string(drill.id)]), "") << drill.id;
    }
}

TEST_F(SoloGames, ACupTieWaitsForTheFirstMoveAndAWinMovesOn) {
    EXPECT_EQ(play_out(*make_cup_tie(entrants), stand_still), "");
    // The opponents are seeded afresh each time, so even a good player may need another go.
    for (int tries = 0; tries < 5 && progress.cup_round == 0; ++tries) {
        const std::unique_ptr<SoloGame> tie = make_cup_tie(entrants);
        tie->tick({Input{.move_x = 1}});
        let_a_bot_play(*tie);
    }
    EXPECT_EQ(next_cup_round(progress), "Last sixteen");
}

TEST_F(SoloGames, ACouchMeetsAsManyBots) {
    entrants.players.resize(3, {"Bo"});
    const std::unique_ptr<SoloGame> tie = make_cup_tie(entrants);
    EXPECT_THAT(tie->game().own_seats(), testing::ElementsAre(0, 2, 4));
    EXPECT_EQ(std::ranges::count(tie->game().world().players(), true, &Player::present), 6);
}

TEST_F(SoloGames, AGhostRunsTheBestTimeAgainAndASlowerRunLeavesIt) {
    ASSERT_NE(let_a_bot_play(*make_time_trial("castle-1", entrants)), "");
    const BestRun best = progress.runs.at("castle-1");
    const std::unique_ptr<SoloGame> again = make_time_trial("castle-1", entrants);
    const std::unique_ptr<Bot> bot = make_bot(again->game().stage(), 0, Skill::hard, 1);
    const auto start_late = [&](const World& world) {
        return world.tick < 200 ? Input{} : bot->think(world);
    };
    ASSERT_NE(play_out(*again, start_late), "");
    EXPECT_EQ(std::get<Castle>(again->game().world().mode).racers[1].finish_ticks, best.ticks);
    EXPECT_EQ(progress.runs.at("castle-1"), best);

    progress.runs["castle-1"].version = "another";
    EXPECT_EQ(best_run_on("castle-1", shipped(), progress), nullptr);
}

}  // namespace
}  // namespace kickabout
