#include <gmock/gmock.h>

#include "tests/support/custom_content.hpp"
#include "tests/support/stages.hpp"

namespace kickabout {
namespace {

// The same function gave these on the first release's simulation, so they must never change.
constexpr std::uint64_t released_play = 10505326935471230088U,
                        released_with_half_bounce = 12827534161386613614U;

// Of where everything is on every tick of a 2v2, in which four players chase the ball and press keys by
// chance.
std::uint64_t digest_of_play(const Stage& stage) {
    World world = new_world(stage, 0, 1);
    for (int seat = 0; seat < stage.seats; ++seat) add_player(world, stage, seat);
    Random random{7};
    Inputs inputs{};
    std::uint64_t digest = 0;
    const auto add = [&](auto... values) {
        ((digest = digest * 31 + static_cast<std::uint64_t>(values)), ...);
    };
    for (int tick = 0; tick < 10'000; ++tick) {
        for (int seat = 0; seat < stage.seats; ++seat) {
            Input& input = inputs[seat];
            input.action = !random.chance(6) ? Action::none : random.chance(70) ? Action::kick : Action::lob;
            if (!random.chance(9)) continue;
            input.move_x = sign(world.balls()[0].position.x - world.players()[seat].position.x);
            input.move_y = random.between(-1, 1);
            input.jump = random.chance(20);
        }
        step(world, inputs, stage);
        const Ball& ball = world.balls()[0];
        const Football& match = std::get<Football>(world.mode);
        add(world.phase, match.score[0], match.score[1], ball.position.x.raw, ball.position.y.raw);
        for (const Player& player : world.players())
            add(player.position.x.raw, player.position.y.raw, player.state);
    }
    return digest;
}

class StoredRules : public CustomContent {
protected:
    Stage stage_with(const std::string& rules) const {
        return load().stage_for({Mode::football, 2, "rooftop", rules});
    }
};

TEST_F(StoredRules, ClassicIsTheReleasedGameToTheBit) {
    EXPECT_EQ(digest_of_play(stage_with("classic")), released_play);
    EXPECT_NE(digest_of_play(stage_with("football")), released_play);
}

TEST_F(StoredRules, AFileWithOneKeyPlaysAsItDid) {
    write("dull.toml", "mode = 'football'\n[ball]\nbounce = 0.5");
    EXPECT_EQ(digest_of_play(stage_with("dull")), released_with_half_bounce);
}

TEST_F(StoredRules, AHostsOwnDefaultIsStillWhatTheirOtherFilesBuildOn) {
    write("football.toml", "mode = 'football'\n[ball]\nbounce = 0.5");
    write("long.toml", "mode = 'football'\n[match]\nseconds = 600");
    EXPECT_EQ(digest_of_play(stage_with("")), released_with_half_bounce);
    EXPECT_EQ(digest_of_play(stage_with("long")), released_with_half_bounce);
}

TEST_F(StoredRules, AHostsOwnFileNamedClassicChangesNoOther) {
    write("classic.toml", "mode = 'football'\n[ball]\nbounce = 0.5");
    write("long.toml", "mode = 'football'\n[match]\nseconds = 600");
    EXPECT_EQ(digest_of_play(stage_with("classic")), released_with_half_bounce);
    EXPECT_EQ(digest_of_play(stage_with("long")), released_play);
}

TEST_F(StoredRules, NewMovesAreTurnedOnOneByOneOrAllAtOnce) {
    write("slides.toml", "mode = 'football'\n[dash]\non = true");
    write("short.toml", "mode = 'football'\nbased-on = 'football'\n[match]\nseconds = 60");
    EXPECT_TRUE(stage_with("slides").rules.football.dash.on);
    EXPECT_FALSE(stage_with("slides").rules.football.charge.on);
    Rules usual = stage_with("football").rules;
    usual.football.seconds = 60;
    EXPECT_TRUE(stage_with("short").rules == usual);

    write("odd.toml", "mode = 'football'\nbased-on = 'castle'");
    EXPECT_THAT(load().problems(), testing::ElementsAre(testing::HasSubstr("must name football rules")));
}

}  // namespace
}  // namespace kickabout
