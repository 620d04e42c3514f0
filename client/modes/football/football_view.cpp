#include "client/modes/football/football_view.hpp"

#include <utility>

#include "client/modes/football/football_hud.hpp"

namespace kickabout {
namespace {

bool is_golden_goal(const Frame& frame) {
    return match_of(frame).ticks_left(frame.world, frame.stage.rules.football) == 0;
}

}  // namespace

void FootballView::keep_footage(const Frame& live, bool may_replay) {
    const bool was_replaying = replay_.progress().has_value();
    replay_.update(live, may_replay);
    if (replay_.progress().has_value() != was_replaying) impacts_ = {};
}

std::optional<Frame> FootballView::instant_replay(const Frame& live) const {
    return replay_.progress() ? std::optional(replay_.shown(live)) : std::nullopt;
}

void FootballView::update(const Frame& frame, Particles& particles) {
    impacts_.update(replay_.shown(frame));
    seconds_shown_ += frame.elapsed;
    if (std::exchange(last_phase_, frame.world.phase) == frame.world.phase) return;
    seconds_shown_ = 0;
    if (frame.world.phase == Phase::goal) {
        const double back_to_pitch = -attack_direction(match_of(frame).last_to_score);
        particles.throw_confetti(frame.positions.ball(0), {back_to_pitch * 800, -900}, 110);
    } else if (frame.world.phase == Phase::over) {
        const Point size = Point::from(frame.stage.level.size());
        for (const double share : {0.2, 0.8})
            particles.throw_confetti({size.x * share, size.y * 0.4}, {0, -400}, 90);
    }
}

double FootballView::cheer(const Frame& frame) const {
    return frame.world.phase == Phase::goal || frame.world.phase == Phase::over ? 10 : 0;
}

TagColours FootballView::tag_colours(int seat) const {
    return colours_of(team_of(seat));
}

std::vector<KeyHint> FootballView::key_hints(const Frame& frame, const KeyNames& keys) const {
    if (frame.world.phase == Phase::goal || frame.world.phase == Phase::over) return {};
    return {{{keys.left, keys.right}, "Run"},
            {{keys.of(&Input::jump)}, "Jump"},
            {{keys.of(Action::kick)}, "Kick"},
            {{keys.of(Action::lob)}, "Lob"}};
}

void FootballView::draw_hud(Canvas& canvas, const Frame& frame, const HudContext& hud) const {
    const double middle = screen_size(canvas).x / 2;
    if (frame.world.phase == Phase::warmup) {
        return draw_tag(canvas, "Warm-up: the match starts when both teams have a player", {middle, 36}, 20,
                        palette::night, palette::white);
    }
    if (frame.world.phase == Phase::goal)
        return draw_goal(canvas, frame, hud, seconds_shown_, replay_.progress());
    if (frame.world.phase == Phase::over) return draw_match_result(canvas, frame, hud, seconds_shown_);
    draw_scoreboard(canvas, frame);
    draw_countdown(canvas, frame, hud, frame.stage.rules.football.countdown_ticks);
    if (frame.world.phase == Phase::play && is_golden_goal(frame)) {
        draw_tag(canvas, "Next goal wins", {middle, 98}, 18, palette::yellow, palette::ink);
    }
}

}  // namespace kickabout
