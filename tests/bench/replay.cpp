#include <benchmark/benchmark.h>

#include <random>

#include "shared/replay/recorder.hpp"
#include "shared/system/clock.hpp"
#include "tests/support/recorded_game.hpp"

namespace kickabout {
namespace {

// A whole match between bots, in a folder of its own.
struct SavedMatch {
    explicit SavedMatch(const benchmark::State& state)
        : game({.team_size = static_cast<int>(state.range(0))}, 10 * 60 * ticks_per_second) {}
    SavedMatch(const SavedMatch&) = delete;
    ~SavedMatch() { std::filesystem::remove_all(folder); }

    RecordedGame game;
    std::filesystem::path folder = std::filesystem::temp_directory_path() /
                                   ("kickabout-bench-" + std::to_string(std::random_device{}()));
    std::filesystem::path file = game.save(folder);
};

void replay_seek(benchmark::State& state) {
    const SavedMatch match(state);
    Replay replay(match.file);
    Random random{1};
    Duration slowest{};
    for ([[maybe_unused]] auto seek : state) {
        const Time start = Clock::now();
        benchmark::DoNotOptimize(replay.frame(random.between(0, replay.frames() - 1)));
        slowest = std::max(slowest, Clock::now() - start);
    }
    state.counters["slowest_ms"] = to_ms(slowest);
}

void replay_open(benchmark::State& state) {
    const SavedMatch match(state);
    for ([[maybe_unused]] auto open : state) benchmark::DoNotOptimize(Replay(match.file).frames());
    state.counters["play_kB_a_minute"] = play_kb_per_minute(match.file);
    state.counters["file_kB"] = std::filesystem::file_size(match.file) / 1000.0;
}

void replay_list_300(benchmark::State& state) {
    const SavedMatch match(state);
    for (int copy = 1; copy < 300; ++copy)
        std::filesystem::create_hard_link(match.file, match.folder / (std::to_string(copy) + ".replay"));
    for ([[maybe_unused]] auto list : state) benchmark::DoNotOptimize(list_replays(match.folder));
}

// What recording adds to a tick of the game.
void replay_record_tick(benchmark::State& state) {
    const SavedMatch match(state);
    Recorder recorder(match.folder, match.game.map, match.game.stage, share_shipped());
    auto frame = match.game.frames.begin();
    for ([[maybe_unused]] auto tick : state) {
        recorder.add(frame->world, frame->roster, frame->events);
        ++frame;
    }
}

void for_small_and_large_teams(benchmark::internal::Benchmark* run) {
    run->ArgName("a_side")->Arg(1)->Arg(4)->Unit(benchmark::kMillisecond);
}

BENCHMARK(replay_seek)->Apply(for_small_and_large_teams)->Iterations(1000);
BENCHMARK(replay_open)->Apply(for_small_and_large_teams);
BENCHMARK(replay_list_300)->ArgName("a_side")->Arg(1)->Unit(benchmark::kMillisecond);
BENCHMARK(replay_record_tick)
    ->Apply(for_small_and_large_teams)
    ->Iterations(10000)
    ->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace kickabout
