#include "client/audio/director.hpp"

#include "client/audio/crowd.hpp"
#include "client/audio/earshot.hpp"

namespace kickabout {
namespace {

// In pixels a tick.
constexpr double firm_kick_speed = 12.5, hard_kick_speed = 15.5, gasp_speed = 6;
// One's own feet and progress stand out from other people's.
constexpr double others_gain = 0.45;

// A ball that bounces in a goal, clear of the ground, has hit the netting.
bool hits_net(const Event& bounce, const Stage& stage) {
    const auto holds_ball = [&](const Marker& goal) {
        return goal.kind == MarkerKind::goal && goal.box.contains(bounce.position) &&
               bounce.position.y + stage.rules.football.ball_radius + 2 < goal.box.max.y;
    };
    return stage.mode == Mode::football && std::ranges::any_of(stage.level.markers, holds_ball);
}

Voice voice_for(const Event& event, const Frame& frame) {
    const double speed = event.speed.to_double();
    const auto force = [&](double full_speed) { return std::clamp(speed / full_speed, 0.15, 1.0); };
    const double personal = frame.is_own(event.subject) ? 1 : others_gain;
    switch (event.kind) {
        case EventKind::kick:
            if (speed >= hard_kick_speed) return {Sound::kick_hard};
            if (speed >= firm_kick_speed) return {Sound::kick_firm, force(hard_kick_speed)};
            return {Sound::kick_soft, force(firm_kick_speed)};
        case EventKind::header:
            return {Sound::header, force(12)};
        case EventKind::touch:
            return {Sound::touch, force(10)};
        case EventKind::bounce:
            if (hits_net(event, frame.stage)) return {Sound::net, force(8)};
            return {frame.stage.mode == Mode::ball_pit ? Sound::clack : Sound::bounce, force(14)};
        case EventKind::crossbar:
            return {Sound::crossbar, force(12)};
        case EventKind::jump:
            return {Sound::jump, personal};
        case EventKind::land:
            return {Sound::land, personal * force(frame.stage.rules.player.jump_speed.to_double() + 1)};
        case EventKind::checkpoint:
            return {Sound::checkpoint, personal};
        case EventKind::finish:
            return {Sound::finish, personal};
        case EventKind::vanish:
            return {Sound::vanish, personal};
    }
    return {.gain = 0};
}

}  // namespace

Soundscape Director::follow(const Frame& frame) {
    const Earshot earshot(frame);
    std::vector<Voice> voices;
    announcer_.follow(frame, voices);
    if (frame.stage.mode == Mode::football && std::ranges::count(voices, Sound::roar, &Voice::sound) > 0)
        voices.push_back({Sound::net, 1, earshot.pan_at(Point::from(frame.world.balls()[0].position))});

    for (const Event& event : frame.events) {
        Voice voice = voice_for(event, frame);
        voice.pan = earshot.pan_at(Point::from(event.position));
        // One's own are never far away, though vanishing has already moved the camera.
        if (!frame.is_own(event.subject)) voice.gain *= earshot.gain_at(Point::from(event.position));
        voices.push_back(voice);
        const bool near_miss = event.kind == EventKind::crossbar && event.speed.to_double() >= gasp_speed;
        if (near_miss && frame.world.phase == Phase::play) voices.push_back({Sound::gasp});
    }
    crowd_ = crowd_after(crowd_, frame);
    return {throttle_.thin(std::move(voices), frame.elapsed), crowd_};
}

void Director::hush() {
    announcer_.hush();
    throttle_ = {};
    crowd_ = {};
}

}  // namespace kickabout
