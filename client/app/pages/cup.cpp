#include <fmt/ranges.h>

#include "client/app/pages/pages.hpp"
#include "client/app/pages/room_form.hpp"
#include "client/app/play.hpp"
#include "client/render/text_layout.hpp"
#include "client/ui/yes_no_page.hpp"
#include "shared/league/tie_text.hpp"

namespace kickabout {
namespace {

bool organises(Play& play) {
    return play.session().rank() >= Rank::organiser;
}

Page cup_form_page(Play& play) {
    auto show = [&play, name = std::string("The Cup"), format = 0, wait = 120,
                 request = RoomRequest{.mode = main_mode, .team_size = 1}](Menu& menu) mutable {
        if (menu.button("Open it for signing up", palette::green)) {
            play.command(command::OpenCup{name, static_cast<CupFormat>(format), options_for(request), wait});
            menu.close();
        }
        show_name_row(menu, play.shell(), {"Name", "", max_name_characters}, name);
        menu.choice("Format", format, {"Knockout", "Round robin"});
        show_pitch_rows(menu, play.shell(), request, servers_offers(play));
        show_limit_rows(menu, request.limits);
        show_number(menu, "Time to turn up", wait, {30, 60, 120, 300, 600}, minutes_and_seconds);
    };
    return {PageId::cup_form, "Start a cup", show};
}

Page tie_page(Play& play, const Bracket& bracket, int index) {
    const Tie& tie = bracket.ties[index];
    const std::array names{bracket.name_of(tie.sides[0]), bracket.name_of(tie.sides[1])};
    auto show = [&play, index, names, room = tie.room,
                 score = std::array{std::min(tie.result.score[0], 20), std::min(tie.result.score[1], 20)}](
                    Menu& menu) mutable {
        if (!room.empty() && menu.button("Watch", palette::green)) play.rooms().go_to(room);
        menu.heading("Correct or award the result");
        for (const int side : {0, 1}) menu.slider("Goals for " + names[side], score[side], {20, 1});
        menu.row(2);
        for (const int side : {0, 1}) {
            if (!menu.button(names[side] + " won", palette::violet)) continue;
            play.command(command::AwardTie{index + 1, names[side], std::array{score[side], score[1 - side]}});
            menu.close();
        }
        menu.note("The ratings follow. If someone else now goes on, their next tie is played afresh.");
    };
    return {PageId::tie, fmt::format("{} v {}", names[0], names[1]), show};
}

void show_ties(Menu& menu, Play& play, const Bracket& bracket) {
    int round = -1;
    for (int index = 0; index < std::ssize(bracket.ties); ++index) {
        const Tie& tie = bracket.ties[index];
        if (std::exchange(round, tie.round) != tie.round) menu.heading(bracket.title_of_round(round));
        const bool is_live = !tie.room.empty(), has_winner = tie.result.winner != TieResult::neither;
        const std::string detail =
            is_live
                ? "Playing now: watch"
                : fmt::format("{}{}",
                              has_winner ? bracket.name_of(tie.sides[tie.result.winner]) + " won  ·  " : "",
                              describe_tie(bracket, tie));
        if (!menu.entry(fmt::format("{} v {}", bracket.name_of(tie.sides[0]), bracket.name_of(tie.sides[1])),
                        detail, is_live ? palette::green : palette::slate))
            continue;
        if (organises(play) && std::ranges::min(tie.sides) >= 0) {
            play.shell().pages.open(tie_page(play, bracket, index));
        } else if (is_live) {
            play.rooms().go_to(tie.room);
        }
    }
}

Page bracket_page(Play& play) {
    const auto show = [&play](Menu& menu) {
        if (!play.league().cup) return menu.close();
        const Bracket& bracket = *play.league().cup;
        menu.note(bracket.headline(), palette::yellow, 23);
        int place = 0;
        for (const CupStanding& row :
             bracket.format == CupFormat::round_robin ? bracket.standings() : std::vector<CupStanding>{})
            menu.entry(fmt::format("{}. {}", ++place, bracket.name_of(row.entrant)),
                       fmt::format("won {} of {}  ·  {} - {}", row.won, row.played, row.scored, row.conceded),
                       palette::blue);
        show_ties(menu, play, bracket);
    };
    return {.id = PageId::bracket, .title = "The bracket", .show = show, .width = 760};
}

void show_sign_up(Menu& menu, Play& play, const Bracket& bracket) {
    const bool entered = play.league().entered, has_teams = bracket.team_size > 1;
    if (entered) {
        if (menu.button("Take my name off")) play.command(command::Withdraw{});
    } else if (menu.button(has_teams ? "Sign up a new team" : "Sign up", palette::green)) {
        const auto enter = [&play](const std::string& team) { play.command(command::Enter{team}); };
        has_teams ? play.shell().ask({"Team name", "", max_name_characters}, enter) : enter("");
    }
    if (organises(play) && menu.button("Make the draw, and begin", palette::violet))
        play.command(command::StartCup{});
    std::vector<std::string> names;
    for (const Entrant& entrant : bracket.entrants) {
        names.push_back(entrant.name);
        const bool can_join = !entered && std::ssize(entrant.players) < bracket.team_size;
        if (has_teams &&
            menu.entry((can_join ? "Join " : "") + entrant.name,
                       fmt::to_string(fmt::join(entrant.players, ", ")),
                       can_join ? palette::blue : palette::slate) &&
            can_join)
            play.command(command::Enter{entrant.name});
    }
    if (!has_teams && !names.empty()) menu.note(fmt::to_string(fmt::join(names, ", ")), palette::white);
}

// Shows a button that asks first, for a command that can't be taken back.
void show_after_asking(Menu& menu, Play& play, const std::string& label, const Command& command) {
    if (!menu.button(label, palette::red)) return;
    play.shell().pages.open(yes_no_page(label + "?", "", [&play, command] { play.command(command); }));
}

Page entrants_page(Play& play) {
    const auto show = [&play](Menu& menu) {
        if (!play.league().cup) return menu.close();
        for (const Entrant& entrant : play.league().cup->entrants) {
            if (!entrant.players.empty())
                show_after_asking(menu, play, "Take out " + entrant.name, command::DropEntrant{entrant.name});
        }
    };
    return {PageId::entrants, "Take an entrant out", show};
}

}  // namespace

void show_cup(Menu& menu, Play& play) {
    const std::optional<Bracket>& cup = play.league().cup;
    const bool is_open = cup && cup->phase < CupPhase::over;
    menu.heading(cup ? cup->headline() : "There is no cup yet");
    if (is_open && cup->phase == CupPhase::sign_up) show_sign_up(menu, play, *cup);
    if (cup && cup->stopped) {
        menu.note(
            "Everyone had left, so it waits until both sides of a tie are here, or an organiser resumes it.");
        if (organises(play) && menu.button("Resume the cup", palette::violet))
            play.command(command::ResumeCup{});
    }
    if (cup && !cup->ties.empty() && menu.button("The bracket", palette::green))
        play.shell().pages.open(bracket_page(play));
    if (is_open && cup->phase == CupPhase::play && play.league().entered)
        show_after_asking(menu, play, "Leave the cup", command::Withdraw{});
    if (!organises(play)) return is_open ? void() : menu.note("The host or a moderator can start one.");
    if (is_open && !cup->entrants.empty() && menu.button("Take an entrant out"))
        play.shell().pages.open(entrants_page(play));
    if (is_open) return show_after_asking(menu, play, "Cancel the cup", command::CancelCup{});
    if (menu.button("Start a cup", palette::violet)) play.shell().pages.open(cup_form_page(play));
}

}  // namespace kickabout
