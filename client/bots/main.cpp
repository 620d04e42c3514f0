#include <fmt/format.h>

#include "client/bots/swarm.hpp"
#include "shared/system/platform.hpp"
#include "shared/system/sockets.hpp"

int main(int argc, char** argv) {
    using namespace kickabout;
    prepare_process();
    ClientFlags flags{.server = HostAndPort{"127.0.0.1"}, .seconds = 10};
    int count = 1;
    bool light = false, json = false;

    Program program(
        "kickabout-bots",
        "Joins a server with computer-played clients and reports on the link. By default one plays on "
        "this machine's server for 10 seconds; --seconds 0 plays until Ctrl-C.");
    flags.add_to(program);
    program.option("--count N", count, 1, 4000, "How many clients");
    program.toggle("--light", light, "Skip prediction and most thought, for large loads");
    program.toggle("--json", json, "Print the report as one JSON object");
    return program.run(argc, argv, [&] {
        raise_open_file_limit();
        const LinkReport report = run_swarm(flags, count, light, watch_for_stop_signal());
        for (const std::string& failure : report.failures)
            fmt::print(stderr, "kickabout-bots: {}\n", failure);
        fmt::print("{}", json ? report.to_json() : report.to_text());
        return report.passed() ? 0 : 1;
    });
}
