#include "client/audio/mode_sounds.hpp"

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

// These speeds are in pixels a tick.
constexpr double firm_kick_speed = 12.5, hard_kick_speed = 15.5;
// One's own feet and progress stand out from other people's.
constexpr double others_gain = 0.45;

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

double force_of(const Event& event, double full_speed) {
    return std::clamp(event.speed.to_double() / full_speed, 0.15, 1.0);
}

Voice usual_voice(const Event& event, const Frame& frame) {
    const double speed = event.speed.to_double();
    const double personal = frame.is_own(event.subject) ? 1 : others_gain;
    switch (event.kind) {
        case EventKind::kick:
            if (speed >= hard_kick_speed) return {Sound::kick_hard};
            if (speed >= firm_kick_speed) return {Sound::kick_firm, force_of(event, hard_kick_speed)};
            return {Sound::kick_soft, force_of(event, firm_kick_speed)};
        case EventKind::header:
            return {Sound::header, force_of(event, 12)};
        case EventKind::touch:
            return {Sound::touch, force_of(event, 10)};
        case EventKind::bounce:
            return {Sound::bounce, force_of(event, 14)};
        case EventKind::crossbar:
            return {Sound::crossbar, force_of(event, 12)};
        case EventKind::jump:
            return {Sound::jump, personal};
        case EventKind::land:
            return {Sound::land,
                    personal * force_of(event, frame.stage.rules.player.jump_speed.to_double() + 1)};
        case EventKind::checkpoint:
            return {Sound::checkpoint, personal};
        case EventKind::finish:
            return {Sound::finish, personal};
        case EventKind::vanish:
            return {Sound::vanish, personal};
        case EventKind::charge:
            return {Sound::charge, personal};
        case EventKind::power_shot:
            return {Sound::power_shot};
        case EventKind::slide:
            return {Sound::slide};
        case EventKind::dive:
            return {Sound::dive};
        case EventKind::bicycle:
            return {Sound::bicycle};
        case EventKind::trap:
            return {Sound::trap};
        case EventKind::tackle:
            return {Sound::tackle};
        case EventKind::bumper:
            return {Sound::bumper};
        case EventKind::power_appears:
            return {Sound::power_appear};
        case EventKind::power_taken:
            return {Sound::power_up};
        case EventKind::freeze:
            return {Sound::freeze};
    }
    return {.gain = 0};
}

}  // namespace kickabout
