#include "client/audio/earshot.hpp"

#include "shared/content/npc.hpp"

namespace kickabout {
namespace {

constexpr Point scrolling_reach{scene_size.width / 2.0, scene_size.height / 2.0};
constexpr double fading_distance = 600;
// A sound in one ear alone is unpleasant in headphones.
constexpr double max_pan = 0.7;

// Whom the camera follows. Spectators and finishers watch the leader of those still racing.
int listening_seat(const Moment& moment) {
    const Castle* race = std::get_if<Castle>(&moment.world.mode);
    const auto is_busy = [&](int seat) { return !race || race->racers[seat].finish_ticks == 0; };
    const auto own = std::ranges::find_if(moment.own_seats, is_busy);
    if (own != moment.own_seats.end()) return *own;
    if (race && moment.world.phase == Phase::play) {
        for (const int seat : race->standings(moment.world, moment.stage)) {
            if (is_busy(seat)) return seat;
        }
    }
    return moment.own_seats.empty() ? 0 : moment.own_seats.front();
}

}  // namespace

Earshot::Earshot(const Moment& moment)
    : centre_(Point::from(moment.stage.level.size()) * 0.5), reach_(centre_) {
    if (moment.stage.mode != Mode::castle && moment.stage.mode != Mode::clubhouse) return;
    const Point level = centre_ * 2;
    const Point focus = Point::from(moment.world.players()[listening_seat(moment)].position);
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
