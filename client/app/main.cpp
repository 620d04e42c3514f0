#include "client/app/game.hpp"
#include "client/app/local_server.hpp"
#include "shared/system/log.hpp"

int main(int argc, char** argv) {
    using namespace kickabout;
    GameFlags flags;
    Program program("kickabout", "Plays Kickabout: against the computer, or on a server with --connect.");
    flags.add_to(program);
    program.toggle("--headless", flags.headless, "Draw without a display");
    program.toggle("--autoplay", flags.autoplay, "Let the computer press your keys");
    program.option("--fps N", flags.fps, 1, 1000, "Cap the frame rate");
    program.option("--screenshot FILE.png", flags.screenshot, "Save the last frame on exit");
    program.option("--trace FILE", flags.trace,
                   "Write what is predicted, confirmed and drawn, as JSON Lines");
    return program.run(argc, argv, [&] {
        log_only_warnings();
        Window window(flags.headless);
        const Catalogue catalogue({Catalogue::shipped_folder()});
        for (const std::string& problem : catalogue.problems()) log_warning(problem);
        std::optional<LocalServer> local;
        Game(flags, catalogue, window,
             flags.server ? resolve(*flags.server) : local.emplace(catalogue).address())
            .run();
        return 0;
    });
}
