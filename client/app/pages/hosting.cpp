#include <SDL_clipboard.h>
#include <fmt/core.h>

#include "client/app/pages/pages.hpp"
#include "client/app/pages/room_form.hpp"
#include "client/app/play.hpp"
#include "shared/net/discovery.hpp"

namespace kickabout {

Page host_page(Shell& shell) {
    const Hosting usual{shell.players().front().name + "'s game"};
    auto show = [&shell, hosting = usual,
                 request = usual_new_room(shell.flags.request.bots)](Menu& menu) mutable {
        if (menu.button("Start", palette::green))
            shell.start<Play>(Destination{.hosting = hosting, .request = request});
        show_room_form(menu, request, *shell.catalogue,
                       [&](Mode mode) { return shell.catalogue->rules_names(mode); });
        show_text_row(menu, shell,
                      {"Name", "", max_server_name_characters, "What your friends will see under Join."},
                      hosting.name);
        show_password_row(menu, shell, hosting.password);
    };
    return {PageId::host, "Host a game", show};
}

Page invitation_page(Play& play, const Hosting& hosting) {
    const Address bound = play.connection().local_server()->address();
    const auto show = [&play, name = hosting.name, port = bound.port,
                       addresses = joinable_addresses(bound)](Menu& menu) {
        menu.note(addresses.empty()
                      ? "This machine is not on a network, so only a second copy of the game here can join."
                      : fmt::format("Friends on this network will find “{}” under Join, or can type:", name),
                  palette::white, 21);
        for (const Address& address : addresses) {
            if (!menu.entry(address.to_string(), "Copy", palette::blue)) continue;
            SDL_SetClipboardText(address.to_string().c_str());
            play.shell().notify("Copied");
        }
        if (!addresses.empty() && std::ranges::all_of(addresses, &Address::is_private)) {
            menu.note(
                fmt::format("That works on this network only. For friends elsewhere, have your router "
                            "forward UDP port {} to this machine, and give them your public address.",
                            port));
        } else if (!addresses.empty()) {
            menu.note(fmt::format("Your firewall must let UDP port {} through.", port));
        }
        if (info_of(play.replica().stage().mode).has_teams && play.connection().destination().request.bots)
            menu.note("Bots take the empty seats once someone moves.");
        menu.start_here();
        if (menu.button("Play", palette::green)) play.shell().pages.close_all();
    };
    return {PageId::invitation, "Invite your friends", show};
}

}  // namespace kickabout
