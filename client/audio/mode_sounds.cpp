#include "client/audio/mode_sounds.hpp"

namespace kickabout {
namespace {

// In pixels a tick.
constexpr double firm_kick_speed = 12.5, hard_kick_speed = 15.5;
// One's own feet and progress stand out from other people's.
constexpr double others_gain = 0.45;

}  // namespace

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
