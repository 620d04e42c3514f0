#include "client/audio/earshot.hpp"

#include "shared/content/npc.hpp"

namespace kickabout {
namespace {

constexpr Point scrolling_reach{scene_size.width / 2.0, scene_size.height / 2.0};
constexpr double fading_distance = 600;
// A sound in one ear alone is unpleasant in headphones.
constexpr double max_pan = 0.7;

// Whom the camera follows. Spectators and finishers watch the leader of those still racing.
int listening_seat(const Frame& frame) {
    const Castle* race = std::get_if<Castle>(&frame.world.mode);
    const auto is_busy = [&](int seat) { return !race || race->racers[seat].finish_ticks == 0; };
    const auto own = std::ranges::find_if(frame.own_seats, is_busy);
    if (own != frame.own_seats.end()) return *own;
    if (race && frame.world.phase == Phase::play) {
        for (const int seat : race->standings(frame.world, frame.stage)) {
            if (is_busy(seat)) return seat;
        }
    }
    return frame.own_seats.empty() ? 0 : frame.own_seats.front();
}

}  // namespace

Earshot::Earshot(const Frame& frame) : centre_(Point::from(frame.stage.level.size()) * 0.5), reach_(centre_) {
    if (frame.stage.mode != Mode::castle && frame.stage.mode != Mode::clubhouse) return;
    const Point level = centre_ * 2;
    const Point focus = Point::from(frame.world.players()[listening_seat(frame)].position);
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
