#include <fmt/format.h>

#include <ctime>
#include <thread>

#include "shared/system/program.hpp"
#include "tests/simulation/simulation.hpp"

namespace kickabout {
namespace {

struct Trials {
    void run_all() {
        const bool is_told_in_full = count == 1;
        // The faults are meant to cause warnings.
        if (!is_told_in_full && !std::freopen("/dev/null", "w", stderr))
            throw std::runtime_error("cannot quieten the log");
        const auto log = [&](const std::string& line) {
            if (is_told_in_full) fmt::print(stderr, "{}\n", line);
        };
        std::atomic<int> next = first;
        std::vector<std::jthread> threads(std::max(1U, std::thread::hardware_concurrency()));
        for (std::jthread& thread : threads) {
            thread = std::jthread([&] {
                for (int seed = next++; seed < first + count && failures < most_failures; seed = next++)
                    run(seed, log);
            });
        }
    }

    void run(int seed, const std::function<void(const std::string&)>& log) try {
        const SimulationReport report = simulate(seed, players, log);
        if (twice && simulate(seed, players, log).digest != report.digest)
            throw std::runtime_error("a second run went differently");
        const std::lock_guard lock(mutex);
        ++passed;
        total.simulated += report.simulated * (twice ? 2 : 1);
        for (const auto field : {&Witness::Counts::results, &Witness::Counts::rated, &Witness::Counts::ties,
                                 &Witness::Counts::matches_resumed, &Witness::Counts::starts})
            total.counts.*field += report.counts.*field;
    } catch (const std::exception& error) {
        ++failures;
        fmt::print("seed {} failed {}\n  to see it again: ./run simulate 1 --first {}{}\n", seed,
                   error.what(), seed, players > 0 ? fmt::format(" --players {}", players) : "");
        std::fflush(stdout);
    }

    static constexpr int most_failures = 20;
    int count = 100, first = 1, players = 0;
    bool twice = false;
    std::mutex mutex;
    std::atomic<int> failures = 0;
    int passed = 0;
    SimulationReport total;
};

}  // namespace
}  // namespace kickabout

int main(int argc, char** argv) {
    using namespace kickabout;
    Trials trials;
    Program program("kickabout-simulate", "Runs the whole server and its players under seeded faults.");
    program.option("seeds SEEDS", trials.count, 1, 1'000'000,
                   "How many seeds to run (default 100); one alone is told in full");
    program.option("--first N", trials.first, 0, 1'000'000'000, "The first seed (default 1)");
    program.option("--players N", trials.players, 3, 16, "How many play (by default each seed chooses)");
    program.toggle("--twice", trials.twice, "Run each seed twice, and check that it repeats exactly");
    return program.run(argc, argv, [&] {
        trials.run_all();
        const Witness::Counts& counts = trials.total.counts;
        const double seconds = to_seconds(trials.total.simulated);
        fmt::print("{} of {} seeds passed: {:.0f} s simulated, at {:.0f} times real time on one core\n",
                   trials.passed, trials.count, seconds,
                   seconds * CLOCKS_PER_SEC / static_cast<double>(std::clock()));
        fmt::print("{} starts, {} matches resumed, {} results, {} rated, {} of cup ties\n", counts.starts,
                   counts.matches_resumed, counts.results, counts.rated, counts.ties);
        // Many seeds in which none of these happened would have proved nothing.
        const bool is_empty =
            trials.count >= 10 && std::min({counts.matches_resumed, counts.rated, counts.ties}) == 0;
        return trials.passed == trials.count && !is_empty ? 0 : 1;
    });
}
