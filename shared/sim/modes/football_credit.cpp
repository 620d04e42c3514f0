#include "shared/sim/modes/football_credit.hpp"

#include "shared/sim/stage.hpp"
#include "shared/sim/world.hpp"

namespace kickabout {
namespace {

// After this long, a defender who knocks the ball in has only themselves to blame.
constexpr int longest_deflection_ticks = 4 * ticks_per_second;

bool plays_for(int seat, Team team) {
    return seat != nobody && team_of(seat) == team;
}

}  // namespace

void Touches::note(int seat, bool meant, const Ball& ball, const World& world, const Stage& stage,
                   std::span<Tally> tallies) {
    const Team team = team_of(seat), rivals = opponent_of(team);
    const auto is_shot_by = [&](Team side) { return is_shot(ball, side, stage.level, stage.rules.ball); };
    last = static_cast<std::int8_t>(seat);
    if (plays_for(shooter, rivals) && !is_shot_by(rivals)) {
        if (stage.level.half_of(ball.position) == team) count_one(tallies[seat].saves);
        shooter = nobody;
    }
    const bool deflects = !meant && plays_for(owner, rivals) &&
                          ball.velocity.x * attack_direction(rivals) >= 0 &&
                          ticks_since(played_at, world.tick) < longest_deflection_ticks;
    if (!deflects) {
        // A block does not break a move: whoever follows up a team-mate's rebound had it from them.
        const bool follows_up = plays_for(owner, rivals) && plays_for(passer, team);
        if (seat != owner && !follows_up)
            passer = plays_for(owner, team) || !meant ? owner : std::int8_t{nobody};
        owner = last;
        played_at = shorten(world.tick);
    }
    const bool headed =
        ball.position.y < world.players()[seat].position.y - stage.rules.player.height * 3 / 4;
    const bool same_shot = seat == shooter && !meant;
    if (same_shot || !(meant || headed) || !is_shot_by(team)) return;
    shooter = last;
    count_one(tallies[seat].shots);
}

void Touches::follow_shot(const Ball& ball) {
    if (shooter != nobody && ball.velocity.x * attack_direction(team_of(shooter)) <= 0) shooter = nobody;
}

int Touches::credit_goal(Team team, std::span<Tally> tallies) const {
    const std::int8_t scorer = plays_for(owner, team) ? owner : plays_for(shooter, team) ? shooter : last;
    if (!plays_for(scorer, team)) return scorer;
    count_one(tallies[scorer].goals);
    if (scorer != shooter) count_one(tallies[scorer].shots);
    if (plays_for(passer, team) && passer != scorer) count_one(tallies[passer].assists);
    return scorer;
}

}  // namespace kickabout
