#include "client/render/modes/football_view.hpp"

#include <utility>

#include "client/render/modes/football_hud.hpp"

namespace kickabout {
namespace {

bool is_golden_goal(const Moment& moment) {
    return match_of(moment).ticks_left(moment.world, moment.stage.rules.football) == 0;
}

}  // namespace

void FootballView::update(const Moment& moment, Particles& particles) {
    seconds_shown_ += moment.elapsed;
    if (std::exchange(last_phase_, moment.world.phase) == moment.world.phase) return;
    seconds_shown_ = 0;
    if (moment.world.phase == Phase::goal) {
        const double back_to_pitch = -attack_direction(match_of(moment).last_to_score);
        particles.throw_confetti(moment.positions.ball(0), {back_to_pitch * 800, -900}, 110);
    } else if (moment.world.phase == Phase::over) {
        const Point size = Point::from(moment.stage.level.size());
        for (const double share : {0.2, 0.8})
            particles.throw_confetti({size.x * share, size.y * 0.4}, {0, -400}, 90);
    }
}

double FootballView::cheer(const Moment& moment) const {
    return moment.world.phase == Phase::goal || moment.world.phase == Phase::over ? 10 : 0;
}

TagColours FootballView::tag_colours(int seat) const {
    return colours_of(team_of(seat));
}

std::vector<KeyHint> FootballView::key_hints(const Moment& moment, const KeyNames& keys) const {
    if (moment.world.phase == Phase::goal || moment.world.phase == Phase::over) return {};
    return {
        {{keys.left, keys.right}, "Run"}, {{keys.up}, "Jump"}, {{keys.kick}, "Kick"}, {{keys.lob}, "Lob"}};
}

void FootballView::draw_hud(Canvas& canvas, const Moment& moment, const HudContext& hud) const {
    const double middle = screen_size(canvas).x / 2;
    if (moment.world.phase == Phase::warmup) {
        return draw_tag(canvas, "Warm-up: the match starts when both teams have a player", {middle, 36}, 20,
                        palette::night, palette::white);
    }
    if (moment.world.phase == Phase::goal) return draw_goal(canvas, moment, hud, seconds_shown_);
    if (moment.world.phase == Phase::over) return draw_match_result(canvas, moment, hud, seconds_shown_);
    draw_scoreboard(canvas, moment);
    draw_countdown(canvas, moment, hud, moment.stage.rules.football.countdown_ticks);
    if (moment.world.phase == Phase::play && is_golden_goal(moment)) {
        draw_tag(canvas, "Next goal wins", {middle, 98}, 18, palette::yellow, palette::ink);
    }
}

}  // namespace kickabout
