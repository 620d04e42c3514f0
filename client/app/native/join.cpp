#include <fmt/format.h>

#include "client/app/native/pages.hpp"
#include "client/app/play.hpp"
#include "shared/net/discovery.hpp"

namespace kickabout {
namespace {

void ask_for_address(Shell& shell, const std::string& typed, const std::string& hint);

void join_address(Shell& shell, const std::string& address) {
    try {
        shell.start<Play>(server_destination(ServerLink::parse(address), shell.flags));
    } catch (const UsageError& error) {
        shell.audio.play(Cue::menu_refuse);
        ask_for_address(shell, address, as_sentence(error.what()));
    }
}

void ask_for_address(Shell& shell, const std::string& typed, const std::string& hint) {
    shell.ask({"Address", typed, max_address_characters, hint},
              [&shell](const std::string& text) { join_address(shell, text); });
}

std::string describe_server(const FoundServer& server) {
    if (server.info.protocol != protocol_version) return "Another version";
    return fmt::format("{}{} playing  ·  {:.0f} ms", server.info.locked ? "Password  ·  " : "",
                       server.info.players, server.ping_ms);
}

}  // namespace

Page join_page(Shell& shell) {
    const auto show = [&shell, search = std::make_shared<ServerSearch>(everywhere_nearby())](Menu& menu) {
        search->update(Clock::now());
        const std::vector<FoundServer> servers = search->servers();
        menu.heading("On this network");
        for (const FoundServer& server : servers) {
            if (menu.entry(server.info.name, describe_server(server), palette::blue))
                join_address(shell, server.address.to_string());
        }
        if (servers.empty()) menu.note("Looking for games…");
        menu.heading("Elsewhere");
        if (menu.entry("Type or paste an address", ""))
            ask_for_address(shell, "", "Such as 192.168.1.20, example.org:7760, or a link");
        for (const std::string& address : shell.settings().recent_servers) {
            if (menu.entry(address, "Recent")) join_address(shell, address);
        }
    };
    return {.id = PageId::join, .title = "Join a game", .show = show, .width = 720};
}

}  // namespace kickabout
