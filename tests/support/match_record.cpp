#include "tests/support/match_record.hpp"

namespace kickabout {

MatchRecord play_bot_match(const Stage& stage, Skill left, Skill right, std::uint32_t seed) {
    constexpr int heading_height = 164 + 138 + 22;  // a jump, a player and half a ball
    BotGame game(stage, left, right, seed);
    const Ball& ball = game.world.balls()[0];
    MatchRecord record;
    Vec2 spot;
    int ticks_at_spot = 0, ticks_too_high = 0;
    while (game.world.phase != Phase::over) {
        const Ball before = ball;
        const bool was_playing = game.world.phase == Phase::play;
        game.tick();
        const bool playing = was_playing && game.world.phase == Phase::play;
        const bool dropped = playing && ball.cuts != before.cuts;
        const bool struck = !within(ball.velocity - before.velocity, 3);
        record.drop_balls += dropped;
        if (!playing || !within(ball.position - spot, 2 * ball.radius)) {
            spot = ball.position;
            ticks_at_spot = 0;
        }
        if (!playing || dropped || struck || stage.level.floor() - ball.position.y <= heading_height)
            ticks_too_high = 0;
        record.longest_dead_ticks = std::max({record.longest_dead_ticks, ticks_at_spot++, ticks_too_high++});
    }
    const Football& match = std::get<Football>(game.world.mode);
    record.goals = match.score[0] + match.score[1];
    record.winner = match.leader();
    return record;
}

}  // namespace kickabout
