#include <fmt/format.h>

#include "client/app/pages/pages.hpp"
#include "client/app/play.hpp"
#include "client/modes/client_modes.hpp"
#include "shared/sim/step.hpp"

namespace kickabout {
namespace {

Page person_page(Play& play, const RosterPerson& person) {
    const auto show = [&play, id = person.id](Menu& menu) {
        bool muted = play.chat().muted(id);
        if (menu.toggle("Mute", muted)) play.chat().toggle_mute(id);
        if (!menu.button("Vote to kick", palette::red)) return;
        play.session().ask(VoteKick{id});
        play.shell().pages.close_all();
    };
    return {.id = PageId::person, .title = person.name, .show = show, .width = 480};
}

void show_person(Menu& menu, Play& play, const std::string& name, const std::string& detail, Rgba fill) {
    const std::vector<RosterPerson>& people = play.replica().roster().people;
    const auto person = std::ranges::find(people, name, &RosterPerson::name);
    const bool known = person != people.end();
    const char* mark = !known                          ? ""
                       : person->away                  ? " (away)"
                       : play.chat().muted(person->id) ? " (muted)"
                                                       : "";
    if (menu.entry(name + mark, detail, fill) && known && &*person != play.session().own_entry())
        play.shell().pages.open(person_page(play, *person));
}

}  // namespace

Page scoreboard_page(Play& play) {
    const auto show = [&play](Menu& menu) {
        const World& world = play.replica().confirmed();
        const Roster& roster = play.replica().roster();
        const ClientMode& mode = client_mode(play.replica().stage().mode);
        const int teams = info_of(play.replica().stage().mode).has_teams ? 2 : 1;
        for (int team = 0; team < teams; ++team) {
            menu.heading(teams == 1 ? play.replica().room().room
                                    : fmt::format("{}: {}", title_of(team_of(team)),
                                                  outcome_of(world, play.replica().stage(), team).score));
            for (int seat = team; seat < world.seat_count; seat += teams) {
                if (world.players()[seat].present)
                    show_person(menu, play, roster.seats[seat].profile.name, mode.describe_seat(world, seat),
                                roster.seats[seat].bot ? palette::slate : palette::blue);
            }
        }
        if (!std::ranges::all_of(roster.people, &RosterPerson::seated)) menu.heading("Spectators");
        for (const RosterPerson& person : roster.people) {
            if (!person.seated)
                show_person(menu, play, person.name,
                            person.seat_choice == SeatChoice::watch ? "Watching" : "Waiting", palette::blue);
        }
        if (play.shell().pages.has_devices())
            menu.note("Choose someone to mute them, or to vote to kick them.");
    };
    return {.id = PageId::scoreboard, .title = "Scoreboard", .show = show, .width = 760};
}

}  // namespace kickabout
