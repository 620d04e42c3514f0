#include <benchmark/benchmark.h>

#include "tests/support/allocations.hpp"
#include "tests/support/stages.hpp"

namespace kickabout {
namespace {

// Replays a minute of bot play, so that the bots' thinking is not timed.
void time_steps(benchmark::State& state, const Stage& stage) {
    BotGame game(stage, Skill::hard, Skill::hard, 1);
    const World start = game.world;
    std::vector<Inputs> recording(60 * ticks_per_second);
    for (Inputs& inputs : recording) inputs = game.tick();

    World world = start;
    std::size_t tick = 0;
    std::int64_t allocations = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const std::int64_t before = allocations_so_far();
        benchmark::DoNotOptimize(step(world, recording[tick], stage));
        allocations += allocations_so_far() - before;
        if (++tick < recording.size()) continue;
        tick = 0;
        world = start;
    }
    state.counters["allocations"] = static_cast<double>(allocations);
}

void step_football_4v4(benchmark::State& state) {
    time_steps(state, football_stage(4));
}
BENCHMARK(step_football_4v4)->Unit(benchmark::kMicrosecond);

void step_ball_pit_64_balls(benchmark::State& state) {
    time_steps(state, shipped().stage_for({.mode = Mode::ball_pit, .rules = "crowded"}));
}
BENCHMARK(step_ball_pit_64_balls)->Unit(benchmark::kMicrosecond);

}  // namespace

}  // namespace kickabout
