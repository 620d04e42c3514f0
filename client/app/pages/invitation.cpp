#include <SDL_misc.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/app/edition.hpp"
#include "client/app/pages/pages.hpp"
#include "client/app/play.hpp"
#include "client/ui/qr_view.hpp"
#include "shared/system/log.hpp"

namespace kickabout {
namespace {

std::string link_to_room(Play& play) {
    const WebAddress web = play.session().welcome().value_or(Welcome{}).web;
    const std::string server = web.public_url.empty() ? link_to_server(play, web) : web.public_url;
    return server.empty() ? "" : server + play.link_tail(play.room_state().is_tie);
}

}  // namespace

Page link_page(Shell& shell, const std::string& title, const std::string& link) {
    const auto show = [&shell, link](Menu& menu) {
        menu.note(link, palette::white);
        menu.row(2);
        if (menu.button("Open", palette::green) && SDL_OpenURL(link.c_str()) != 0)
            shell.toast.show("No browser could be opened. Copy the link instead.");
        if (menu.button("Copy", palette::blue)) shell.toast.show(share_text(link));
    };
    return {.id = PageId::question, .title = title, .show = show, .width = 760};
}

bool can_invite(Play& play) {
    return play.connection().destination().hosting || !link_to_room(play).empty();
}

Page invitation_page(Play& play) {
    auto show = [&play, link = std::string(), code = QrCode()](Menu& menu) mutable {
        // The link changes once a router has opened the port.
        if (const std::string newest = link_to_room(play); std::exchange(link, newest) != newest) {
            log_info("invite link: " + link);
            code = link.empty() ? QrCode() : qr_code_of(link);
        }
        if (menu.button("Play", palette::green)) play.shell().pages.close_all();
        std::vector<std::string> others;
        for (const RosterPerson& person : play.replica().roster().people) {
            if (&person != play.session().own_entry()) others.push_back(person.name);
        }
        if (play.room_state().holding && !others.empty())
            menu.note(fmt::format("Here, and waiting for you: {}", fmt::join(others, ", ")), palette::yellow,
                      21);
        if (const std::optional<Rect> place = code.empty() ? std::nullopt : menu.space(180))
            draw_qr_code(menu.canvas(), code, *place);
        if (!link.empty()) {
            const bool is_private = play.session().welcome().value_or(Welcome{}).members_only;
            menu.note(is_private
                          ? "Members need only this link. Anyone else waits for a moderator to let them in:"
                          : "Friends need only this link, on a phone or a computer:",
                      palette::white, 21);
            if (menu.entry(link, "Copy", palette::blue)) play.shell().toast.show(share_text(link));
        }
        show_advice_to_host(menu, play);
    };
    return {.id = PageId::invitation, .title = "Invite your friends", .show = show, .width = 900};
}

}  // namespace kickabout
