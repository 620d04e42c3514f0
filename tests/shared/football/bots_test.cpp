#include <gmock/gmock.h>

#include <set>

#include "tests/support/match_record.hpp"
#include "tests/support/stages.hpp"

namespace kickabout {
namespace {

TEST(FootballBots, UseEveryMove) {
    const Stage stage = football_stage(2);
    BotGame game(stage, Skill::hard, Skill::hard, 1);
    std::set<PlayerState> states;
    std::set<Stroke> strokes;
    for (int tick = 0; tick < 30'000; ++tick) {
        game.tick();
        states.insert(game.world.players()[0].state);
        strokes.insert(std::get<Football>(game.world.mode).footballers[0].swing.stroke);
    }
    EXPECT_THAT(states, testing::IsSupersetOf(
                            {PlayerState::charge, PlayerState::slide, PlayerState::dive, PlayerState::trap}));
    EXPECT_THAT(strokes, testing::IsSupersetOf({Stroke::lob, Stroke::pass, Stroke::bicycle}));
}

TEST(FootballBots, ANewcomerBeatsEasyAndLosesToHard) {
    EXPECT_GT(play_bot_matches(football_stage(), newcomer, style_for(Skill::easy), 10).first_wins, 5);
    EXPECT_LE(play_bot_matches(football_stage(), newcomer, style_for(Skill::hard), 10).first_wins, 1);
}

TEST(FootballBots, KeepPlayFlowingOnEveryPitch) {
    for (const std::string map : {"stadium", "rooftop", "moonbase", "arcade", "glacier", "harbour"}) {
        const MatchRecord record = play_bot_matches(shipped().stage_for({.map = map}),
                                                    style_for(Skill::normal), style_for(Skill::normal), 4);
        EXPECT_GE(record.goals, 2 * record.matches) << map;
        EXPECT_LE(record.longest_dead_ticks, 5 * ticks_per_second) << map;
    }
}

}  // namespace
}  // namespace kickabout
