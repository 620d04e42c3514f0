#include <fmt/format.h>

#include "client/modes/football/football_hud.hpp"

namespace kickabout {
namespace {

constexpr double result_width = 1040, result_margin = 24, result_row_height = 44;
constexpr double column_width = (result_width - 3 * result_margin) / 2;
// The middle of each, from the left of a team's column.
constexpr double first_count_x = 214, count_spacing = 56, ready_x = 442;
constexpr double name_width = 168;
constexpr std::array counts{std::pair{"Goals", &Tally::goals}, std::pair{"Assists", &Tally::assists},
                            std::pair{"Saves", &Tally::saves}, std::pair{"Shots", &Tally::shots}};

std::string headline(const Frame& frame) {
    const Team winners = match_of(frame).leader();
    const FootballRules& rules = frame.stage.rules.football;
    const char* how = match_of(frame).was_forfeited()                                          ? " by forfeit"
                      : rules.best_of > 1 && match_of(frame).series_is_won(frame.world, rules) ? " the series"
                                                                                               : "";
    const auto won = [&](int seat) { return team_of(seat) == winners; };
    if (!frame.own_seats.empty() && std::ranges::all_of(frame.own_seats, won))
        return fmt::format("You win{}!", how);
    return fmt::format("{} {}{}!", team_name(frame, winners), frame.world.seat_count > 2 ? "win" : "wins",
                       how);
}

void draw_player_row(Canvas& canvas, const Frame& frame, int seat, Point left) {
    const Football& match = match_of(frame);
    const TagColours colours = colours_of(team_of(seat));
    const bool present = frame.world.players()[seat].present;
    canvas.panel({left.x, left.y - 20, column_width, 40},
                 {.fill = colours.fill,
                  .border = 3,
                  .border_colour = frame.is_own(seat) ? palette::orange : palette::ink});
    canvas.text(present ? name_in_seat(canvas, frame, seat, 20, name_width) : "Empty seat",
                left + Point{16, 0},
                {.size = 20,
                 .colour = palette::faded(colours.text, present ? 1 : 0.5),
                 .align = Align::left,
                 .max_width = name_width});
    for (std::size_t index = 0; index < counts.size(); ++index) {
        canvas.text(std::to_string(match.tallies[seat].*counts[index].second),
                    left + Point{first_count_x + count_spacing * index, 0},
                    {.size = 21, .colour = colours.text});
    }
    if (present && match.wants_rematch[seat]) {
        draw_tag(canvas, "Ready", left + Point{ready_x, 0}, 15, palette::lime, palette::ink);
    } else if (present) {
        canvas.text("…", left + Point{ready_x, -5}, {.size = 22, .colour = colours.text});
    }
}

void draw_team_column(Canvas& canvas, const Frame& frame, Team team, Point corner) {
    const TextStyle heading{.size = 13, .colour = palette::mist};
    for (std::size_t index = 0; index < counts.size(); ++index)
        canvas.text(counts[index].first, corner + Point{first_count_x + count_spacing * index, 0}, heading);
    canvas.text("Rematch", corner + Point{ready_x, 0}, heading);
    int own_goals = match_of(frame).score_of(team);
    for (int seat = static_cast<int>(team); seat < frame.world.seat_count; seat += 2) {
        const int row = seat / 2;
        draw_player_row(canvas, frame, seat, corner + Point{0, 36 + result_row_height * row});
        own_goals -= match_of(frame).tallies[seat].goals;
    }
    if (own_goals <= 0) return;
    canvas.text(fmt::format("With {} own goal{}", own_goals, own_goals > 1 ? "s" : ""), corner + Point{16, 0},
                {.size = 15, .colour = palette::mist, .align = Align::left});
}

void draw_possession_and_best(Canvas& canvas, const Frame& frame, const HudContext& hud, Point centre) {
    const Football& match = match_of(frame);
    const auto [left, right] = match.seconds_in_possession;
    const double share = left + right == 0 ? 0.5 : 1.0 * left / (left + right);
    const Rect bar = centred_on(centre - Point{(column_width + result_margin) / 2, 0}, column_width, 32);
    canvas.panel(bar, {.fill = colours_of(Team::right).fill, .radius = 10, .border = 3});
    canvas.panel({bar.x, bar.y, std::round(20 + (bar.width - 20) * share), bar.height},
                 {.fill = colours_of(Team::left).fill, .radius = 10, .border = 3});
    canvas.text(fmt::format("{0:.0f}%   Possession   {1:.0f}%", std::round(100 * share),
                            100 - std::round(100 * share)),
                centre_of(bar), {.size = 18, .outlined = true});
    const int best = match.best_player(frame.world.seat_count);
    if (best == nobody || !frame.world.players()[best].present) return;
    hud.props.draw(canvas, "medal-gold", centre + Point{result_margin + 12, 0}, 40);
    canvas.text("Best player: " + name_in_seat(canvas, frame, best, 21, 280),
                centre + Point{result_margin + 42, 0},
                {.size = 21, .align = Align::left, .max_width = column_width - 60});
}

void draw_rematch_prompt(Canvas& canvas, const Frame& frame, const HudContext& hud, Point centre) {
    const int ticks_left = frame.stage.rules.football.result_ticks - frame.world.ticks_in_phase();
    const Football& match = match_of(frame);
    const std::string next =
        match.series_is_won(frame.world, frame.stage.rules.football)
            ? "Rematch"
            : fmt::format("{} - {} in the series. Next match", match.wins_of(Team::left, frame.world),
                          match.wins_of(Team::right, frame.world));
    const std::string wait =
        fmt::format("{} in {}", next, std::max(1, (ticks_left - 1) / ticks_per_second + 1));
    const auto is_ready = [&](int seat) { return match_of(frame).wants_rematch[seat]; };
    if (std::ranges::all_of(frame.own_seats, is_ready)) return canvas.text(wait, centre, {.size = 21});
    canvas.text(wait, centre - Point{result_margin / 2 + 16, 0}, {.size = 21, .align = Align::right});
    const KeyHint hint{{kick_key(frame, hud.keys)}, "I'm ready"};
    draw_key_row(canvas, {&hint, 1}, centre + Point{result_margin / 2, 0}, Align::left);
}

}  // namespace

void draw_match_result(Canvas& canvas, const Frame& frame, const HudContext& hud, double age) {
    const Football& match = match_of(frame);
    const int rows = (frame.world.seat_count + 1) / 2;
    const double middle = screen_size(canvas).x / 2, height = 306 + result_row_height * rows;
    // High enough to leave the players and the chat in sight.
    const Rect box{middle - result_width / 2, std::max(56.0, screen_size(canvas).y * 0.38 - height / 2),
                   result_width, height};
    canvas.panel(box, {.radius = 30, .border = 6});
    canvas.text(headline(frame), {middle, box.y + 46},
                {.size = 42, .colour = palette::yellow, .outlined = true, .max_width = result_width - 80});
    draw_banner(canvas, fmt::format("{} - {}", match.score[0], match.score[1]), {middle, box.y + 112}, 64,
                palette::white, hud.pop_age(age));
    for (const Team team : {Team::left, Team::right}) {
        const double side = -attack_direction(team);
        canvas.text(shortened(canvas, team_name(frame, team), 28, 260), {middle + side * 160, box.y + 112},
                    {.size = 28, .align = team == Team::left ? Align::right : Align::left, .max_width = 260});
        const double centre = middle + side * (column_width + result_margin) / 2;
        draw_team_column(canvas, frame, team, {centre - column_width / 2, box.y + 168});
    }
    draw_possession_and_best(canvas, frame, hud, {middle, box.y + height - 98});
    draw_rematch_prompt(canvas, frame, hud, {middle, box.y + height - 42});
}

}  // namespace kickabout
