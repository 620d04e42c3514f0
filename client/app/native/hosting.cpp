#include <fmt/format.h>

#include "client/app/edition.hpp"
#include "client/app/native/pages.hpp"
#include "client/app/pages/room_form.hpp"
#include "client/app/play.hpp"
#include "client/ui/system_ui.hpp"
#include "shared/net/discovery.hpp"
#include "shared/net/room_link.hpp"

namespace kickabout {
namespace {

void show_to_copy(Menu& menu, Play& play, const std::string& text) {
    if (menu.entry(text, "Copy", palette::blue)) play.shell().toast.show(share_text(text));
}

void show_routers_answer(Menu& menu, Play& play, const std::optional<Reachability>& answer) {
    if (!answer) return menu.note("Asking your router to let friends in…", palette::yellow, 21);
    if (answer->game) {
        const EnterRoom& room = play.replica().room();
        const std::string invite =
            invite_for(room.room, room.invite, play.session().welcome().value_or(Welcome{}).invite);
        menu.note("Friends anywhere who have the game can open this, or paste it under Join:", palette::white,
                  21);
        show_to_copy(
            menu, play,
            ServerLink{{answer->game->host.text(), answer->game->port}, room.room, invite}.to_string());
    }
    if (!answer->trouble.empty())
        menu.note(fmt::format("{} can't join from the internet: {}.", answer->game ? "Browsers" : "Friends",
                              answer->trouble),
                  palette::yellow, 21);
}

void show_ports_to_open(Menu& menu, Play& play, const Address& own) {
    std::string ports = fmt::format("UDP port {}", own.port);
    if (const std::uint16_t web_port = play.session().welcome().value_or(Welcome{}).web.port; web_port != 0)
        ports += fmt::format(", and TCP and UDP port {},", web_port);
    if (!own.host.is_private()) return menu.note(fmt::format("Your firewall must let {} through.", ports));
    menu.note(fmt::format(
        "For friends elsewhere, host again with “Ask my router” on, or forward {} to this machine by hand.",
        ports));
}

}  // namespace

Page host_page(Shell& shell) {
    const Hosting usual{.name = shell.players().front().name + "'s game",
                        .web = LocalServer::can_serve_browsers()};
    auto show = [&shell, hosting = usual, can_serve_browsers = usual.web,
                 request = usual_new_room(shell.flags.request.bots)](Menu& menu) mutable {
        if (menu.button("Start", palette::green))
            shell.start<Play>(Destination{.hosting = hosting, .request = request});
        show_room_form(menu, shell, request, own_offers(shell));
        show_ready_check_row(menu, request);
        show_name_row(menu, shell,
                      {"Name", "", max_server_name_characters, "What your friends will see under Join."},
                      hosting.name);
        show_password_row(menu, shell, hosting.password);
        menu.toggle("Ask my router to let friends in from the internet", hosting.open_port);
        if (can_serve_browsers) {
            menu.toggle("Friends can join in a browser", hosting.web);
        } else if (menu.entry("Friends can join in a browser", "Not built")) {
            shell.toast.show("Run './run build web', or install a package that has the browser client.");
        }
    };
    return {PageId::host, "Host a game", show};
}

void show_advice_to_host(Menu& menu, Play& play) {
    const Destination& destination = play.connection().destination();
    if (!destination.hosting) return;
    const LocalServer& server = *play.connection().local_server();
    if (const std::string warning = server.league_warning(); !warning.empty())
        menu.note(warning, palette::yellow, 21);
    if (destination.hosting->open_port) show_routers_answer(menu, play, server.reachability());

    const std::vector<Address> addresses = joinable_addresses(server.address());
    menu.note(addresses.empty() ? "This machine is not on a network, so nobody else can join."
                                : fmt::format("Friends nearby will find “{}” under Join, or can type:",
                                              destination.hosting->name),
              palette::white, 21);
    for (const Address& address : addresses) show_to_copy(menu, play, address.to_string());
    if (!addresses.empty() && !destination.hosting->open_port)
        show_ports_to_open(menu, play, addresses.front());
    if (info_of(play.replica().stage().mode).has_teams && destination.request.bots)
        menu.note("Bots take the empty seats once someone moves.");
}

}  // namespace kickabout
