#include "client/audio/earshot.hpp"

#include "shared/content/npc.hpp"

namespace kickabout {
namespace {

constexpr Point scrolling_reach{scene_size.width / 2.0, scene_size.height / 2.0};
constexpr double fading_distance = 600;
// A sound in one ear alone is unpleasant in headphones.
constexpr double max_pan = 0.7;

int listening_seat(const Frame& frame, const Viewpoint& viewpoint) {
    const std::vector<int> followed = viewpoint.seats_to_follow(frame);
    if (!followed.empty()) return followed.front();
    const std::span<const Player> players = frame.world.players();
    const auto anyone = std::ranges::find(players, true, &Player::present);
    return anyone == players.end() ? 0 : static_cast<int>(anyone - players.begin());
}

}  // namespace

Earshot::Earshot(const Frame& frame, const Viewpoint& viewpoint)
    : centre_(Point::from(frame.stage.level.size()) * 0.5), reach_(centre_) {
    if (!viewpoint.scrolls()) return;
    const Point level = centre_ * 2;
    const Point focus = Point::from(frame.world.players()[listening_seat(frame, viewpoint)].position);
    reach_ = {std::min(reach_.x, scrolling_reach.x), std::min(reach_.y, scrolling_reach.y)};
    centre_ = {std::clamp(focus.x, reach_.x, level.x - reach_.x),
               std::clamp(focus.y, reach_.y, level.y - reach_.y)};
}

double Earshot::pan_at(Point place) const {
    return max_pan * std::clamp((place.x - centre_.x) / reach_.x, -1.0, 1.0);
}

double Earshot::gain_at(Point place) const {
    const Point outside{std::max(0.0, std::abs(place.x - centre_.x) - reach_.x),
                        std::max(0.0, std::abs(place.y - centre_.y) - reach_.y)};
    return std::pow(std::max(0.0, 1 - outside.length() / fading_distance), 2);
}

}  // namespace kickabout
