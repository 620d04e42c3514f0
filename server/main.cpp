#include <fmt/core.h>

#include "server/host/server.hpp"
#include "shared/system/log.hpp"
#include "shared/system/platform.hpp"
#include "shared/system/program.hpp"

int main(int argc, char** argv) {
    using namespace kickabout;
    std::string bind = "0.0.0.0", content;
    int port = default_port, max_players = LobbySettings{}.max_players;

    Program program("kickabout-server", "Hosts Kickabout.");
    program.option(
        "--bind ADDRESS", [&](const std::string& text) { bind = parse_host_and_port(text).host; },
        "The address to listen on (default 0.0.0.0, all of them)");
    program.option("--port N", port, 0, 65535, "The UDP port (default 7760; 0 takes any free one)");
    program.option("--max-players N", max_players, 1, 4000, "How many people may join (default 256)");
    program.option("--content DIR", content, "Extra maps, rules and characters, which clients download");
    return program.run(argc, argv, [&] {
        const std::atomic<bool>& stop = watch_for_stop_signal();
        const Catalogue catalogue = Catalogue::shipped_and(content);
        for (const std::string& problem : catalogue.problems()) log_warning(problem);
        Server server(resolve({bind, static_cast<std::uint16_t>(port)}), max_players, catalogue);
        log_info(fmt::format("listening on {}", server.address().to_string()));
        server.run(stop);
        log_info("stopped");
        return 0;
    });
}
