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
    program.option("--content DIR", flags.content,
                   "Extra maps, rules and characters for solo play; F5 reloads them");
    return program.run(argc, argv, [&] {
        log_only_warnings();
        Window window(flags.headless);
        if (!flags.server && flags.request == RoomRequest{.bots = flags.request.bots})
            flags.request.mode = Mode::football;
        Game(flags, window).run();
        return 0;
    });
}
