#include <gmock/gmock.h>

#include "client/input/controls.hpp"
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
            leads_to_a_match = verdict->leads_to_a_match;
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
    bool leads_to_a_match = false;  // the last verdict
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
    EXPECT_TRUE(leads_to_a_match);
}

TEST_F(SoloGames, NoDrillGivesAMedalForHoldingAKeyNorSavesForHoldingTwo) {
    for (const Drill& drill : all_drills()) {
        const auto expect_no_medal = [&](std::initializer_list<Control> keys) {
            ControlSet held;
            for (Control each = 0; each < controls.size(); ++each)
                held[each] = std::ranges::count(keys, keyed_by(each)) > 0;
            Reading reading{held, held};
            const auto hold = [&](const World&) { return std::exchange(reading, Reading{held}).to_input(); };
            EXPECT_EQ(play_out(*make_drill(drill, entrants), hold), "No medal yet")
                << drill.id << " " << held;
        };
        expect_no_medal({});
        for (Control key = 0; key < controls.size(); ++key) {
            expect_no_medal({key});
            for (Control other = 0; other < key && drill.aim == Drill::Aim::keep_it_out; ++other)
                expect_no_medal({key, other});
        }
    }
}

TEST_F(SoloGames, NoCountryMeetsItself) {
    const auto country_in = [](SoloGame& solo, int seat) {
        return solo.game().advance(0, {}).roster.seats[seat].profile.character;
    };
    for (const std::string& country : shipped().character_ids("footballer")) {
        entrants.players = {{"Ann", country}, {"Bo"}};
        EXPECT_NE(country_in(*make_drill(all_drills().front(), entrants), 1), country);
        for (progress.cup_round = 0; progress.cup_round < 5; ++progress.cup_round) {
            const std::unique_ptr<SoloGame> tie = make_cup_tie(entrants);
            for (const int rival : {1, 3})
                EXPECT_THAT(country_in(*tie, rival),
                            testing::Not(testing::AnyOf("", country, country_in(*tie, 2))));
        }
    }
}

TEST_F(SoloGames, AResultNeverUndoesABetterOneFromAnotherCopyOfTheGame) {
    const std::unique_ptr<SoloGame> trial = make_time_trial("castle-1", entrants);
    ASSERT_NE(let_a_bot_play(*make_time_trial("castle-1", entrants)), "");
    progress.runs.at("castle-1").ticks = 1;
    ASSERT_NE(let_a_bot_play(*trial), "");
    EXPECT_EQ(progress.runs.at("castle-1").ticks, 1);

    bool won = false;
    for (int tries = 0; tries < 5 && !won; ++tries) {
        progress.cup_round = 0;
        const std::unique_ptr<SoloGame> tie = make_cup_tie(entrants);
        progress.cup_round = 3;
        tie->tick({Input{.move_x = 1}});
        won = let_a_bot_play(*tie).starts_with("You win");
    }
    EXPECT_TRUE(won);
    EXPECT_EQ(progress.cup_round, 3);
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
