#include "client/render/modes/football_view.hpp"

#include <fmt/core.h>

#include <utility>

namespace kickabout {
namespace {

// Light against dark, like the kits, so that they differ without colour.
constexpr TagColours colours_of(Team team) {
    return team == Team::left ? TagColours{palette::cream, palette::ink}
                              : TagColours{palette::navy, palette::white};
}

const Football& match_of(const Moment& moment) {
    return std::get<Football>(moment.world.mode);
}

std::string team_name(const Moment& moment, Team team) {
    if (moment.world.seat_count > 2) return team == Team::left ? "Lights" : "Darks";
    return moment.roster.seats[static_cast<std::size_t>(team)].profile.name;
}

bool is_golden_goal(const Moment& moment) {
    return match_of(moment).ticks_left(moment.world, moment.stage.rules.football) == 0;
}

void draw_scoreboard(Canvas& canvas, const Moment& moment) {
    const Football& match = match_of(moment);
    const Point centre{screen_size(canvas).x / 2, 42};
    for (const Team team : {Team::left, Team::right}) {
        const double side = -attack_direction(team);
        const TagColours colours = colours_of(team);
        canvas.panel(centred_on(centre + Point{side * 168, 0}, 250, 54),
                     {.fill = colours.fill, .radius = 18});
        canvas.text(team_name(moment, team), centre + Point{side * 208, 0},
                    {.size = 21, .colour = colours.text, .max_width = 140});
        canvas.text(std::to_string(match.score_of(team)), centre + Point{side * 102, 0},
                    {.size = 38, .colour = colours.text, .max_width = 56});
    }
    const int seconds = (match.ticks_left(moment.world, moment.stage.rules.football) + ticks_per_second - 1) /
                        ticks_per_second;
    const bool golden = seconds == 0 && moment.world.phase != Phase::over;
    canvas.panel(centred_on(centre, 132, 66), {.fill = golden          ? palette::yellow
                                                       : seconds <= 10 ? palette::red
                                                                       : palette::night,
                                               .radius = 20});
    if (!golden) return canvas.text(minutes_and_seconds(seconds), centre, {.size = 36, .max_width = 112});
    canvas.text("GOLDEN", centre - Point{0, 12}, {.size = 21, .colour = palette::ink});
    canvas.text("GOAL", centre + Point{0, 12}, {.size = 21, .colour = palette::ink});
}

void draw_result(Canvas& canvas, const Moment& moment, const KeyNames& keys, double age) {
    const Football& match = match_of(moment);
    const Point centre{screen_size(canvas).x / 2, 250};
    const int own_seat = moment.own_seats.empty() ? -1 : moment.own_seats.front();
    const bool won = own_seat >= 0 && team_of(own_seat) == match.leader();
    const char* verb = moment.world.seat_count > 2 ? "win" : "wins";
    canvas.panel(centred_on(centre, 560, 250), {.radius = 30, .border = 6}, age * 5);
    draw_banner(canvas, fmt::format("{} - {}", match.score[0], match.score[1]), centre + Point{0, 6}, 76,
                palette::white, age);
    canvas.text(won ? "You win!" : fmt::format("{} {}!", team_name(moment, match.leader()), verb),
                centre - Point{0, 76},
                {.size = 48, .colour = palette::yellow, .outlined = true, .max_width = 490});

    const int ticks_left = moment.stage.rules.football.result_ticks - moment.world.ticks_in_phase();
    const std::string ask =
        own_seat < 0 || match.wants_rematch[own_seat] ? "" : fmt::format("   {} when ready", keys.kick);
    canvas.text(fmt::format("Rematch in {}{}", ticks_left / ticks_per_second + 1, ask), centre + Point{0, 86},
                {.size = 21, .colour = palette::mist, .max_width = 510});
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

std::vector<KeyHint> FootballView::key_hints(const KeyNames& keys) const {
    return {
        {{keys.left, keys.right}, "Run"}, {{keys.up}, "Jump"}, {{keys.kick}, "Kick"}, {{keys.lob}, "Lob"}};
}

void FootballView::draw_hud(Canvas& canvas, const Moment& moment, const HudContext& hud) const {
    const Point centre{screen_size(canvas).x / 2, 190};
    if (moment.world.phase == Phase::warmup) {
        return draw_tag(canvas, "Warm-up: the match starts when both teams have a player", {centre.x, 36}, 20,
                        palette::night, palette::white);
    }
    draw_scoreboard(canvas, moment);
    draw_countdown(canvas, moment, moment.stage.rules.football.countdown_ticks);
    if (moment.world.phase == Phase::play && is_golden_goal(moment)) {
        draw_tag(canvas, "Next goal wins", {centre.x, 98}, 18, palette::yellow, palette::ink);
    } else if (moment.world.phase == Phase::goal) {
        const Team scorers = match_of(moment).last_to_score;
        draw_banner(canvas, "GOAL!", centre + Point{0, 30}, 160, palette::yellow, seconds_shown_);
        draw_tag(canvas, team_name(moment, scorers), centre + Point{0, 145}, 26, colours_of(scorers).fill,
                 colours_of(scorers).text, seconds_shown_ * 4);
    } else if (moment.world.phase == Phase::over) {
        draw_result(canvas, moment, hud.keys, seconds_shown_);
    }
}

}  // namespace kickabout
