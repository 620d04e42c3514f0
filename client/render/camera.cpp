#include "client/render/camera.hpp"

#include <utility>

namespace kickabout {
namespace {

constexpr double camera_lag_seconds = 0.14, ball_lag_seconds = 0.45;
// Where a pitch is wider than the scene, this share of the extra width is in view at once.
constexpr double extra_width_shown = 0.35;
// The view widens in one step: each new scale resamples all the art, which is too slow for a smooth zoom.
constexpr double couch_widening = 1.3;
constexpr double most_extra_height = 1.2;
constexpr double leader_margin = 130;  // This is measured from the edge of the view.

}  // namespace

void Camera::update(const Frame& frame, const Viewpoint& viewpoint, bool from_above) {
    const std::span<const Player> players = frame.world.players();
    const std::vector<int> seats = viewpoint.seats_to_follow(frame);
    if (!seats.empty()) {
        seat_ = seats.front();
    } else if (const auto other = std::ranges::find(players, true, &Player::present);
               !players[seat_].present && other != players.end()) {
        seat_ = static_cast<int>(other - players.begin());
    }
    const bool anyone = players[seat_].present || !seats.empty();
    const Point leader = anyone ? frame.positions.player(seat_) : Point::from(frame.stage.level.size()) * 0.5;
    Point least = leader, most = leader;
    for (const int seat : seats) {
        const Point place = frame.positions.player(seat);
        least = {std::min(least.x, place.x), std::min(least.y, place.y)};
        most = {std::max(most.x, place.x), std::max(most.y, place.y)};
    }

    if (viewpoint.follows_the_ball())
        least = most = frame.positions.ball(0) + Point{frame.world.balls()[0].velocity.x.to_double() * 12, 0};

    const bool cut = std::exchange(cuts_, players[seat_].cuts) != players[seat_].cuts;
    const double share =
        cut ? 1
            : 1 - std::exp(-frame.elapsed /
                           (viewpoint.follows_the_ball() ? ball_lag_seconds : camera_lag_seconds));
    // There is more to see above the feet than below.
    const Point lift{0, from_above ? 140.0 : 60.0};
    leader_ = leader_ + (leader - lift - leader_) * share;
    middle_ = middle_ + ((least + most) * 0.5 - lift - middle_) * share;
}

View Camera::view(PixelSize window, const Frame& frame, const Viewpoint& viewpoint) const {
    const Point level = Point::from(frame.stage.level.size());
    if (!viewpoint.scrolls() && (!viewpoint.follows_the_ball() || level.x <= scene_size.width))
        return camera_view(window, level, level, {});
    if (!viewpoint.scrolls()) {
        const Point extent =
            level * ((scene_size.width + (level.x - scene_size.width) * extra_width_shown) / level.x);
        const double reach = frame.own_seats.size() == 1 ? extent.x / 2 - leader_margin / 2 : level.x;
        return camera_view(window, level, extent,
                           {std::clamp(middle_.x, leader_.x - reach, leader_.x + reach), level.y});
    }
    Point extent =
        Point{scene_size.width, scene_size.height} * (frame.own_seats.size() > 1 ? couch_widening : 1);
    // A tall window closes in, rather than show the void above a low level or a high one in miniature.
    const double height = std::min(level.y, extent.y * most_extra_height);
    extent.x = std::clamp(height * window.width / window.height, scene_size.width / 2.0, extent.x);
    const Rect visible = camera_view(window, level, extent, middle_).visible;
    const auto near_leader = [](double wanted, double leader, double span) {
        const double reach = std::max(0.0, span / 2 - leader_margin);
        return std::clamp(wanted, leader - reach, leader + reach);
    };
    return camera_view(window, level, extent,
                       {near_leader(middle_.x, leader_.x, visible.width),
                        near_leader(middle_.y, leader_.y, visible.height - leader_margin)});
}

}  // namespace kickabout
