#include "client/app/native/list_servers.hpp"
#include "client/app/native/main_loop.hpp"
#include "client/inspect/inspect.hpp"
#include "client/replay/export.hpp"
#include "shared/system/log.hpp"
#include "shared/system/platform.hpp"

int main(int argc, char** argv) {
    using namespace kickabout;
    prepare_process();
    GameFlags flags;
    Program program("kickabout", "Plays Kickabout. With no flags, it opens on its menu.");
    flags.add_to(program);
    return program.run(argc, argv, [&] {
        if (!flags.verbose) log_only_warnings();
        if (flags.list_servers) {
            list_servers(flags.json);
        } else if (flags.inspect) {
            inspect({*flags.inspect, flags.json, flags.screenshot, flags.content});
        } else if (!flags.export_to.empty()) {
            if (flags.replay.empty()) throw UsageError("--export needs --replay");
            save_export(flags.replay, flags.export_to);
        } else {
            run_game(flags);
        }
        return 0;
    });
}
