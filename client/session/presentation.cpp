#include "client/session/presentation.hpp"

#include <cmath>

#include "client/frame/point.hpp"

namespace kickabout {
namespace {

// Nearer than this to the ball or to one of ours, a player is drawn in the present.
constexpr double reach = 70, px_for_each_tick = 25;
// A player may seem this much faster or slower than life while the lag changes.
constexpr double max_stretch = 0.3;

}  // namespace

void TimeShifts::note(const World& world) {
    Past& past = past_[world.tick % past_.size()];
    past.tick = world.tick;
    past.players.assign(world.players().begin(), world.players().end());
}

void TimeShifts::follow(const World& world, std::span<const int> own_seats, double guessed_ticks,
                        double head_start, Duration elapsed) {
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
    for (const int own : own_seats) lag_ticks_[own] = -head_start;
}

void TimeShifts::apply(World& world) const {
    for (int seat = 0; seat < world.seat_count; ++seat) {
        const double lag = lag_ticks_[seat], whole = std::floor(lag);
        Player& player = world.players()[seat];
        const Tick tick = world.tick - static_cast<int>(whole);
        const Player *later = player_at(tick, seat), *earlier = player_at(tick - 1, seat);
        const auto is_joined_up = [&](const Player* other) {
            return other && other->cuts == player.cuts && other->present == player.present;
        };
        if (lag == 0 || !is_joined_up(later) || !is_joined_up(earlier)) continue;
        const Fixed share = Fixed::from_raw(std::llround((lag - whole) * Fixed::one));
        player = *later;
        player.state_since += shorten(world.tick - tick);  // This shifts the animation too.
        player.position += (earlier->position - later->position) * share;
    }
}

const Player* TimeShifts::player_at(Tick tick, int seat) const {
    const Past& past = past_[tick % past_.size()];
    return past.tick == tick && seat < std::ssize(past.players) ? &past.players[seat] : nullptr;
}

Presentation::Presentation(Prediction& prediction, const InputDelay& delay, bool shifts_players)
    : prediction_(prediction), delay_(delay), before_(prediction.current()), world_(before_) {
    if (shifts_players) prediction.on_world = std::bind_front(&TimeShifts::note, &shifts_.emplace());
}

void Presentation::show(double fraction, double ping_ms, Duration elapsed) {
    const double guessed_ticks = ping_ms / to_ms(tick_length) - delay_.world_ticks();
    if (shifts_)
        shifts_->follow(prediction_.current(), prediction_.seats(), guessed_ticks, delay_.head_start(),
                        elapsed);
    compose();
    smoother_.show(before_, world_, fraction, elapsed);
}

Smoother::Correction Presentation::correct() {
    compose();
    return smoother_.correct(before_, world_);
}

void Presentation::compose() {
    before_.copy_from(prediction_.previous());
    world_.copy_from(prediction_.current());
    if (!shifts_) return;
    World ahead = world_;
    for (int tick = 0; tick < delay_.head_start() && prediction_.step_ahead(ahead); ++tick)
        shifts_->note(ahead);
    shifts_->apply(before_);
    shifts_->apply(world_);
}

}  // namespace kickabout
