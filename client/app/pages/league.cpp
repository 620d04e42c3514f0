#include "client/app/pages/pages.hpp"
#include "client/app/play.hpp"
#include "client/render/text_layout.hpp"

namespace kickabout {
namespace {

Page table_page(Play& play) {
    const auto show = [&play](Menu& menu) {
        const LeagueListing& league = play.league();
        menu.heading(fmt::format("Season {}", league.season));
        for (const LeagueListing::Row& row : league.table)
            menu.entry(fmt::format("{}. {}", row.place, row.name),
                       fmt::format("won {} of {}  ·  {}", row.won, row.played, row.rating));
        if (league.table.empty()) menu.note("No match between people has been played yet.");
        if (!league.records.empty()) menu.heading("Castle records");
        for (const LeagueListing::Record& record : league.records)
            menu.entry(record.course, fmt::format("{}  ·  {}", record.name, race_time(record.ticks)));
    };
    return {.id = PageId::table, .title = "The table", .show = show, .width = 760};
}

}  // namespace

Page league_page(Play& play) {
    const auto show = [&play](Menu& menu) {
        show_cup(menu, play);
        if (play.league().season == 0) return menu.note("The table can't be read just now.");
        if (menu.button("The table and the records", palette::blue))
            play.shell().pages.open(table_page(play));
        if (can_invite(play) && menu.button("The league's web pages", palette::blue)) play.command("pages");
        if (play.session().rank() >= Rank::moderator && menu.button("Bans and mutes", palette::violet))
            play.shell().pages.open(sanctions_page(play));
        if (!play.connection().destination().hosting) return;
        menu.row(4);
        for (const char* list : {"Results", "Bans", "Members", "Acts"}) {
            if (menu.button(list)) play.command(lowered(list));
        }
        menu.note("As the host, you have the admin's commands too: type /help in the chat.");
    };
    return {.id = PageId::league, .title = "League", .show = show, .width = 760};
}

}  // namespace kickabout
