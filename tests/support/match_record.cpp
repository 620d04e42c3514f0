#include "tests/support/match_record.hpp"

#include "shared/bot/modes/football_bot.hpp"
#include "shared/sim/step.hpp"

namespace kickabout {
namespace {

class DeadBallWatch {
public:
    int ticks_dead(const Ball& before, const Ball& ball, bool playing, bool touched, Fixed floor) {
        constexpr int heading_height = 164 + 138 + 22;  // a jump, a player and half a ball
        if (!playing || !within(ball.position - spot_, 2 * ball.radius)) {
            spot_ = ball.position;
            ticks_at_spot_ = 0;
        }
        const bool struck = !within(ball.velocity - before.velocity, 3);
        if (!playing || ball.cuts != before.cuts || struck || touched ||
            floor - ball.position.y <= heading_height)
            ticks_too_high_ = 0;
        return std::max(ticks_at_spot_++, ticks_too_high_++);
    }

private:
    Vec2 spot_;
    int ticks_at_spot_ = 0, ticks_too_high_ = 0;
};

bool is_touched(const World& world, const PlayerRules& body) {
    const Ball& ball = world.balls()[0];
    return std::ranges::any_of(world.players(), [&](const Player& player) {
        return within(player.hitbox(body).nearest_to(ball.position) - ball.position, ball.radius + 1);
    });
}

bool is_crowded(const World& world, const PlayerRules& body) {
    return std::ranges::count_if(world.players(), [&](const Player& player) {
               return within(player.hitbox(body).centre() - world.balls()[0].position, 150);
           }) >= 4;
}

// Returns the winner, if there is one.
std::optional<Team> play_match(const Stage& stage, const std::array<FootballStyle, 2>& styles, Random& random,
                               MatchRecord& record) {
    World world = new_world(stage, 0, random.next());
    std::vector<FootballBot> bots;
    bots.reserve(stage.seats);
    for (int seat = 0; seat < stage.seats; ++seat) {
        add_player(world, stage, seat);
        bots.emplace_back(stage, seat, styles[seat % 2], random.next());
    }
    const Football& match = std::get<Football>(world.mode);
    const Fixed floor = stage.level.floor();
    DeadBallWatch watch;
    Inputs inputs{};
    while (world.phase != Phase::over && world.tick < 10 * 60 * ticks_per_second) {
        const Ball before = world.balls()[0];
        const bool was_playing = world.phase == Phase::play;
        const int ticks_since_kick_off = world.ticks_in_phase();
        for (int seat = 0; seat < stage.seats; ++seat) inputs[seat] = bots[seat].think(world);
        step(world, inputs, stage);
        const bool playing = was_playing && world.phase == Phase::play;
        record.ticks += playing;
        record.crowded_ticks += playing && is_crowded(world, stage.rules.player);
        record.drop_balls += playing && world.balls()[0].cuts != before.cuts;
        record.longest_dead_ticks = std::max(record.longest_dead_ticks,
                                             watch.ticks_dead(before, world.balls()[0], playing,
                                                              is_touched(world, stage.rules.player), floor));
        if (!was_playing || world.phase != Phase::goal) continue;
        ++record.goals;
        record.own_goals += match.was_own_goal();
        record.early_goals += ticks_since_kick_off < 3 * ticks_per_second;
    }
    for (const Tally& tally : match.tallies) record.assisted_goals += tally.assists;
    return world.phase == Phase::over ? std::optional(match.leader()) : std::nullopt;
}

}  // namespace

MatchRecord play_bot_matches(const Stage& stage, const FootballStyle& first, const FootballStyle& second,
                             int matches, std::uint32_t seed) {
    Random random{seed};
    MatchRecord record;
    for (; record.matches < matches; ++record.matches) {
        const bool swapped = record.matches % 2 == 1;
        const std::optional<Team> winner =
            play_match(stage, {swapped ? second : first, swapped ? first : second}, random, record);
        record.left_wins += winner == Team::left;
        record.first_wins += winner == (swapped ? Team::right : Team::left);
    }
    return record;
}

}  // namespace kickabout
