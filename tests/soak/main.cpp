#include "shared/system/program.hpp"
#include "tests/soak/soak.hpp"

int main(int argc, char** argv) {
    using namespace kickabout;
    double hours = 24;
    int seed = 1;

    Program program("kickabout-soak", "Plays on a simulated clock, with comings, goings and bad links.");
    program.option("hours HOURS", hours, 0.25, 1000, "How long to play (default 24)");
    program.option("--seed N", seed, 0, 1'000'000, "What decides all that happens (default 1)");
    return program.run(argc, argv, [&] {
        soak(from_ms(hours * 3'600'000), seed);
        return 0;
    });
}
