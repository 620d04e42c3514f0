#include "client/app/game.hpp"
#include "client/app/list_servers.hpp"
#include "client/app/local_server.hpp"
#include "client/inspect/inspect.hpp"
#include "shared/system/log.hpp"

int main(int argc, char** argv) {
    using namespace kickabout;
    GameFlags flags;
    std::optional<std::string> inspected;
    bool json = false, list = false;
    Program program("kickabout", "Plays Kickabout: against the computer, or on a server with --connect.");
    flags.add_to(program);
    program.toggle("--headless", flags.headless, "Draw without a display");
    program.toggle("--autoplay", flags.autoplay, "Let the computer press your keys");
    program.option("--fps N", flags.fps, 1, 1000, "Cap the frame rate");
    program.option("--screenshot FILE.png", flags.screenshot, "Save the last frame on exit");
    program.option("--trace FILE", flags.trace,
                   "Write what is predicted, confirmed and drawn, as JSON Lines");
    program.option("--content DIR", flags.content,
                   "Extra maps, rules and characters for solo play; F5 reloads them");
    program.option(
        "--inspect FILE", [&](const std::string& file) { inspected = file; },
        "Describe a map, sheet, character or rules file; --screenshot draws it");
    program.toggle("--list-servers", list, "Search the LAN and this machine for servers");
    program.toggle("--json", json, "Print what --inspect or --list-servers finds as JSON");
    return program.run(argc, argv, [&] {
        log_only_warnings();
        if (list) {
            list_servers(json);
            return 0;
        }
        if (inspected) {
            inspect({*inspected, json, flags.screenshot, flags.content});
            return 0;
        }
        Window window(flags.headless);
        if (!flags.server && flags.request == RoomRequest{.bots = flags.request.bots})
            flags.request.mode = Mode::football;
        Game(flags, window).run();
        return 0;
    });
}
