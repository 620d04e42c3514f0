#include "client/modes/football/football_hud.hpp"

#include <fmt/format.h>

#include "client/modes/football/pitch_marks.hpp"

namespace kickabout {
namespace {

void draw_replay_frame(Canvas& canvas, const Frame& frame, double progress) {
    constexpr double top_bar = 76, bottom_bar = 30;
    const Point screen = screen_size(canvas);
    const TagColours colours = colours_of(match_of(frame).last_to_score);
    canvas.fill({0, 0, screen.x, top_bar}, palette::ink);
    canvas.fill({0, screen.y - bottom_bar, screen.x, bottom_bar}, palette::ink);
    canvas.fill({0, top_bar - 6, screen.x * progress, 6}, palette::red);
    canvas.panel(centred_on({38, 35}, 24, 24), {.fill = palette::red, .border = 0});
    canvas.text("REPLAY", {60, 35}, {.size = 36, .colour = palette::yellow, .align = Align::left});
    draw_tag(canvas, goal_credit(frame), {screen.x / 2, 35}, 26, colours.fill, colours.text, 1, 480);
}

// Whoever plays knows their opponent, but someone who watches, or has a replay, may take a bot for a person.
std::string headline_name(const Frame& frame, int seat) {
    return frame.own_seats.empty() ? name_in_seat(frame, seat) : frame.roster.seats[seat].profile.name;
}

}  // namespace

std::string team_name(const Frame& frame, Team team) {
    const RoomState& state = frame.roster.state;
    if (frame.world.seat_count != 2 || !state.team_names[static_cast<std::size_t>(team)].empty())
        return state.name_of(team);
    return headline_name(frame, static_cast<int>(team));
}

std::string goal_credit(const Frame& frame) {
    const Football& match = match_of(frame);
    if (match.scorer == nobody || !frame.world.players()[match.scorer].present)
        return "Goal for " + team_name(frame, match.last_to_score);
    return (match.was_own_goal() ? "Own goal by " : "Scored by ") + headline_name(frame, match.scorer);
}

std::string kick_key(const Frame& frame, const KeyNames& keys) {
    const std::string& key = keys.of(Action::kick);
    return frame.own_seats.size() > 1 || key.empty() ? "Kick" : key;
}

void draw_scoreboard(Canvas& canvas, const Frame& frame) {
    const Football& match = match_of(frame);
    const Point centre{screen_size(canvas).x / 2, 42};
    for (const Team team : {Team::left, Team::right}) {
        const double side = -attack_direction(team);
        const TagColours colours = colours_of(team);
        canvas.panel(centred_on(centre + Point{side * 168, 0}, 250, 54),
                     {.fill = colours.fill, .radius = 18});
        canvas.text(shortened(canvas, team_name(frame, team), 21, 140), centre + Point{side * 208, 0},
                    {.size = 21, .colour = colours.text, .max_width = 140});
        canvas.text(std::to_string(match.score_of(team)), centre + Point{side * 102, 0},
                    {.size = 38, .colour = colours.text, .max_width = 56});
        const FootballRules& rules = frame.stage.rules.football;
        for (int win = 0; rules.best_of > 1 && win <= rules.best_of / 2; ++win) {
            canvas.panel(centred_on(centre + Point{side * (102 + 22 * win), 36}, 16, 16),
                         {.fill = win < match.wins_of(team, frame.world) ? palette::lime : palette::night,
                          .border = 3});
        }
    }
    if (const int limit = frame.stage.rules.football.score_limit; limit > 0)
        draw_tag(canvas, fmt::format("First to {}", limit), centre + Point{0, 42}, 13, palette::night,
                 palette::white);
    const int seconds =
        (match.ticks_left(frame.world, frame.stage.rules.football) + ticks_per_second - 1) / ticks_per_second;
    const bool golden = seconds == 0 && frame.world.phase != Phase::over;
    canvas.panel(centred_on(centre, 132, 66), {.fill = golden          ? palette::yellow
                                                       : seconds <= 10 ? palette::red
                                                                       : palette::night,
                                               .radius = 20});
    if (!golden) return canvas.text(minutes_and_seconds(seconds), centre, {.size = 36, .max_width = 112});
    canvas.text("GOLDEN", centre - Point{0, 12}, {.size = 21, .colour = palette::ink});
    canvas.text("GOAL", centre + Point{0, 12}, {.size = 21, .colour = palette::ink});
}

void draw_power(Canvas& canvas, const Frame& frame, const HudContext& hud) {
    const PowerUps& power_ups = match_of(frame).power_ups;
    if (power_ups.active == Power::none) return;
    const PowerLook look = look_of(power_ups.active);
    const TagColours colours = colours_of(power_ups.taker);
    const int ticks = power_ups.ticks_left(frame.world.tick, frame.stage.rules.football.power_ups);
    const Point centre{screen_size(canvas).x / 2 - attack_direction(power_ups.taker) * 190, 112};
    canvas.panel(centred_on(centre, 230, 42), {.fill = colours.fill, .radius = 21});
    hud.props.draw(canvas, look.badge, centre - Point{100, 0}, 54);
    canvas.text(std::string(look.name), centre + Point{2, 0},
                {.size = 21, .colour = colours.text, .max_width = 136});
    canvas.text(std::to_string(ticks / ticks_per_second + 1), centre + Point{92, 0},
                {.size = 23, .colour = colours.text});
}

void draw_cold_feet(Canvas& canvas, const Frame& frame) {
    for (const Team team : {Team::left, Team::right}) {
        const auto is_in_it = [&](int seat) { return team_of(seat) == team; };
        if (frame.world.phase != Phase::play || !match_of(frame).feet_of(team).cold) continue;
        const bool is_ours = std::ranges::any_of(frame.own_seats, is_in_it);
        draw_tag(canvas, is_ours ? "Cold feet! Run forward to get your moves back" : "Cold feet",
                 {screen_size(canvas).x / 2 - attack_direction(team) * 230, 158}, 17, palette::sky,
                 palette::ink);
    }
}

void draw_goal(Canvas& canvas, const Frame& frame, const HudContext& hud, double age,
               std::optional<double> replay_progress) {
    const Football& match = match_of(frame);
    const Point screen = screen_size(canvas);
    const bool banner = frame.world.ticks_in_phase() < frame.stage.rules.football.goal_banner_ticks;
    if (replay_progress) {
        draw_replay_frame(canvas, frame, *replay_progress);
    } else {
        const TagColours colours = colours_of(match.last_to_score);
        draw_scoreboard(canvas, frame);
        if (banner) draw_banner(canvas, "GOAL!", {screen.x / 2, 190}, 160, palette::yellow, hud.pop_age(age));
        draw_tag(canvas, goal_credit(frame), {screen.x / 2, banner ? 305.0 : 110.0}, 26, colours.fill,
                 colours.text, age * 4, 480);
    }
    if (banner || frame.own_seats.empty()) return;
    const auto has_skipped = [&](int seat) { return match.skips_replay[seat]; };
    const KeyHint hint = std::ranges::all_of(frame.own_seats, has_skipped)
                             ? KeyHint{{}, "Others are watching the replay"}
                             : KeyHint{{kick_key(frame, hud.keys)}, replay_progress ? "Skip" : "Play on"};
    draw_key_hints(canvas, {&hint, 1}, 1);
}

}  // namespace kickabout
