#include "client/app/pages/pages.hpp"
#include "client/app/pages/room_form.hpp"
#include "client/app/play.hpp"

namespace kickabout {
namespace {

Page room_setup_page(Play& play) {
    auto show = [&play, request = play.replica().room().reopen](Menu& menu) mutable {
        if (menu.button("Play this", palette::green)) {
            play.command(
                fmt::format("setup {} best-of={} bots={}", options_for(request), request.limits.best_of,
                            request.bots ? skill_names[static_cast<std::size_t>(*request.bots)] : "off"));
            play.shell().pages.close_all();
        }
        show_room_form(menu, play.shell(), request, servers_offers(play));
    };
    return {PageId::room_setup, "Change the game", show};
}

void show_team_rows(Menu& menu, Play& play) {
    const RoomState& state = play.room_state();
    menu.row(2);
    if (menu.button("Shuffle teams")) play.command("shuffle");
    if (menu.button("Swap sides")) play.command("swap");
    if (bool on = state.ready_check; menu.toggle("Wait until all are ready", on))
        play.command(on ? "wait on" : "wait off");
    for (const Team team : {Team::left, Team::right}) {
        const std::string side = team == Team::left ? "left" : "right";
        if (!menu.entry("Name of the " + side + " team", state.name_of(team))) continue;
        play.shell().ask({"Team name", state.team_names[static_cast<std::size_t>(team)], max_name_characters},
                         [&play, side](const std::string& name) {
                             play.command(fmt::format("name-team {} {}", side, in_quotes(name)));
                         });
    }
}

}  // namespace

Page room_running_page(Play& play) {
    const auto show = [&play](Menu& menu) {
        const RoomState& state = play.room_state();
        const auto offer = [&](const char* label, Rgba fill, const char* command) {
            if (!menu.button(label, fill)) return;
            play.command(command);
            play.shell().pages.close_all();
        };
        menu.row(2);
        if (state.paused) {
            offer("End the pause", palette::green, "resume");
        } else {
            state.holding ? offer("Kick off now", palette::green, "start")
                          : offer("Pause", palette::green, "pause");
        }
        offer("Restart", palette::blue, "restart");
        if (state.is_tie) return menu.note("The cup decides who plays here, and what.");
        menu.row(2);
        if (menu.button("Move players", palette::blue)) play.shell().pages.open(scoreboard_page(play));
        if (menu.button("Change the game", palette::blue)) play.shell().pages.open(room_setup_page(play));
        if (info_of(play.replica().stage().mode).has_teams) show_team_rows(menu, play);
        if (bool on = state.locked; menu.toggle("Lock the teams", on)) play.command(on ? "lock" : "unlock");
    };
    return {PageId::room_running, "Run the room", show};
}

}  // namespace kickabout
