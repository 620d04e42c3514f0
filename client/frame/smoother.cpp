#include "client/frame/smoother.hpp"

namespace kickabout {
namespace {

constexpr double fade_seconds = 0.07;
// An error past `large_error` fades faster. Past `max_error`, as after an outage, sliding would look worse
// than a cut.
constexpr double large_error = 400, max_error = 1280;

}  // namespace

template <class Use>
void Smoother::for_each_track(const World& previous, const World& current, Use use) {
    const auto follow = [&](Track& track, const auto& before, const auto& body) {
        const Point to = Point::from(body.position);
        const Point from = before.cuts == body.cuts ? Point::from(before.position) : to;
        const Point exact = from + (to - from) * fraction_;
        use(track, exact, track.cuts != body.cuts);
        if (track.cuts != body.cuts) track.error = {};
        track.exact = exact;
        track.cuts = body.cuts;
    };
    for (int seat = 0; seat < current.seat_count; ++seat) {
        follow(players_[seat], previous.players()[seat], current.players()[seat]);
    }
    for (int index = 0; index < current.ball_count; ++index) {
        follow(balls_[index], previous.balls()[index], current.balls()[index]);
    }
}

void Smoother::show(const World& previous, const World& current, double fraction, Duration elapsed) {
    fraction_ = fraction;
    const double share = 1 - std::exp(-to_seconds(elapsed) / fade_seconds);
    const double frames = std::min(1.0, to_seconds(elapsed) * ticks_per_second);
    last_shift_ = 0;
    for_each_track(previous, current, [&](Track& track, Point, bool cut) {
        const double size = track.error.length();
        const double most = frames * (size > large_error ? 2 : 1) * max_fade_per_frame;
        const double shift = size < 0.01 || size > max_error ? size : std::min(size * share, most);
        track.error = shift == size ? Point{} : track.error * (1 - shift / size);
        if (!cut) last_shift_ = std::max(last_shift_, shift);
    });
}

Smoother::Correction Smoother::correct(const World& previous, const World& current) {
    Correction moved;
    int body = 0;
    for_each_track(previous, current, [&](Track& track, Point exact, bool cut) {
        double& furthest = body++ < current.seat_count ? moved.players : moved.balls;
        if (!cut) furthest = std::max(furthest, (track.exact - exact).length());
        track.error = track.drawn() - exact;
    });
    return moved;
}

}  // namespace kickabout
