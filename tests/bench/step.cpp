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

// The same pit, cut into smaller tiles. The last is the worst that tiles can do: the largest balls, buried.
void step_ball_pit_on_small_tiles(benchmark::State& state) {
    Stage stage = shipped().stage_for({.mode = Mode::ball_pit, .rules = "crowded"});
    const Level coarse = stage.level;
    Level& fine = stage.level;
    const int size = static_cast<int>(state.range(0));
    fine.tile_width = fine.tile_height = size;
    fine.columns = coarse.size().x.whole() / size;
    fine.rows = coarse.size().y.whole() / size;
    fine.tiles.clear();
    for (int row = 0; row < fine.rows; ++row) {
        for (int column = 0; column < fine.columns; ++column)
            fine.tiles.push_back(
                coarse.at(column * size / coarse.tile_width, row * size / coarse.tile_height));
    }
    if (state.range(3) != 0) std::ranges::fill(fine.tiles, Tile::solid);
    stage.rules.ball_pit.max_radius = static_cast<int>(state.range(1));
    stage.rules.ball_pit.min_radius = static_cast<int>(state.range(2));
    time_steps(state, stage);
}
BENCHMARK(step_ball_pit_on_small_tiles)
    ->ArgNames({"tile_px", "max_radius", "min_radius", "all_solid"})
    ->Args({8, 30, 10, 0})
    ->Args({4, 30, 10, 0})
    ->Args({4, 64, 64, 0})
    ->Args({4, 64, 64, 1})
    ->Unit(benchmark::kMicrosecond);

}  // namespace

}  // namespace kickabout
