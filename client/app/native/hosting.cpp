#include <fmt/core.h>

#include "client/app/edition.hpp"
#include "client/app/native/pages.hpp"
#include "client/app/pages/room_form.hpp"
#include "client/app/play.hpp"
#include "client/ui/system_ui.hpp"
#include "shared/net/discovery.hpp"

namespace kickabout {

Page host_page(Shell& shell) {
    const Hosting usual{.name = shell.players().front().name + "'s game",
                        .web = LocalServer::can_serve_browsers()};
    auto show = [&shell, hosting = usual, can_serve_browsers = usual.web,
                 request = usual_new_room(shell.flags.request.bots)](Menu& menu) mutable {
        if (menu.button("Start", palette::green))
            shell.start<Play>(Destination{.hosting = hosting, .request = request});
        show_room_form(
            menu, request, [&](Mode mode) { return shell.catalogue->map_names(mode); },
            [&](Mode mode) { return shell.catalogue->rules_names(mode); });
        show_text_row(menu, shell,
                      {"Name", "", max_server_name_characters, "What your friends will see under Join."},
                      hosting.name);
        show_password_row(menu, shell, hosting.password);
        if (can_serve_browsers) {
            menu.toggle("Friends can join in a browser", hosting.web);
        } else if (menu.entry("Friends can join in a browser", "Not built")) {
            shell.notify("Run './run build web', or install a package that has the browser client.");
        }
    };
    return {PageId::host, "Host a game", show};
}

void show_advice_to_host(Menu& menu, Play& play) {
    const Destination& destination = play.connection().destination();
    if (!destination.hosting) return;
    const Address bound = play.connection().local_server()->address();
    const std::vector<Address> addresses = joinable_addresses(bound);
    menu.note(addresses.empty() ? "This machine is not on a network, so nobody else can join."
                                : fmt::format("Friends with the game will find “{}” under Join, or can type:",
                                              destination.hosting->name),
              palette::white, 21);
    for (const Address& address : addresses) {
        if (menu.entry(address.to_string(), "Copy", palette::blue))
            play.shell().notify(share_text(address.to_string()));
    }

    std::string ports = fmt::format("UDP port {}", bound.port);
    if (const std::uint16_t web_port = play.session().welcome().value_or(Welcome{}).web.port; web_port != 0)
        ports += fmt::format(", and TCP and UDP port {},", web_port);
    if (!addresses.empty() && std::ranges::all_of(addresses, &Address::is_private)) {
        menu.note(
            fmt::format("That works on this network only. For friends elsewhere, have your router "
                        "forward {} to this machine, and give them your public address.",
                        ports));
    } else if (!addresses.empty()) {
        menu.note(fmt::format("Your firewall must let {} through.", ports));
    }
    if (info_of(play.replica().stage().mode).has_teams && destination.request.bots)
        menu.note("Bots take the empty seats once someone moves.");
}

}  // namespace kickabout
