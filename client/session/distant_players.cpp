#include "client/session/distant_players.hpp"

#include <algorithm>
#include <cmath>

#include "client/frame/point.hpp"

namespace kickabout {
namespace {

// Nearer than this to the ball or to one of ours, a player is drawn in the present.
constexpr double reach = 70, px_for_each_tick = 25;
// How much faster or slower than life a player may seem while the lag changes.
constexpr double max_stretch = 0.3;

}  // namespace

void DistantPlayers::note(const World& world) {
    Past& past = past_[world.tick % past_.size()];
    past.tick = world.tick;
    past.players.assign(world.players().begin(), world.players().end());
}

void DistantPlayers::follow(const World& world, std::span<const int> own_seats, double guessed_ticks,
                            Duration elapsed) {
    const double most = max_stretch * to_seconds(elapsed) * ticks_per_second;
    for (int seat = 0; seat < world.seat_count; ++seat) {
        double wanted = std::clamp<double>(guessed_ticks, 0, max_lag_ticks);
        const auto mind = [&](Vec2 place) {
            const double distance =
                (Point::from(place) - Point::from(world.players()[seat].position)).length();
            wanted = std::min(wanted, std::max(0.0, (distance - reach) / px_for_each_tick));
        };
        for (const Ball& ball : world.balls()) mind(ball.position);
        for (const int own : own_seats) mind(world.players()[own].position);
        lag_ticks_[seat] = std::clamp(wanted, lag_ticks_[seat] - most, lag_ticks_[seat] + most);
    }
}

void DistantPlayers::set_back(World& world) const {
    for (int seat = 0; seat < world.seat_count; ++seat) {
        const double lag = lag_ticks_[seat], whole = std::floor(lag);
        Player& player = world.players()[seat];
        const Tick tick = world.tick - static_cast<Tick>(whole);
        const Player *later = player_at(tick, seat), *earlier = player_at(tick - 1, seat);
        if (lag == 0 || !later || !earlier || earlier->cuts != player.cuts ||
            earlier->present != player.present)
            continue;
        const Fixed share = Fixed::from_raw(std::llround((lag - whole) * Fixed::one));
        player = *later;
        player.position += (earlier->position - later->position) * share;
    }
}

const Player* DistantPlayers::player_at(Tick tick, int seat) const {
    const Past& past = past_[tick % past_.size()];
    return past.tick == tick && seat < std::ssize(past.players) ? &past.players[seat] : nullptr;
}

}  // namespace kickabout
