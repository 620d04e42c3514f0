#include <benchmark/benchmark.h>

#include "tests/client/watched_room.hpp"

namespace kickabout {
namespace {

void draw_and_flush(WatchedRoom& room) {
    room.draw();
    SDL_RenderFlush(room.screen.window.renderer());
}

// Half a minute of a bot match at 1280 x 720 in the software renderer, from a cold texture cache.
void frame_4v4(benchmark::State& state) {
    TestScreen screen;
    WatchedRoom room(screen, football_stage(4), "stadium-4v4");
    BotGame game(room.stage, Skill::normal, Skill::normal, 1);
    while (game.world.phase != Phase::play) game.tick();
    room.world = game.world;
    std::vector<Inputs> inputs(state.max_iterations);
    for (Inputs& of_tick : inputs) of_tick = game.tick();
    auto next = inputs.begin();
    for ([[maybe_unused]] auto frame : state) {
        room.play(1, *next++);
        draw_and_flush(room);
    }
}
BENCHMARK(frame_4v4)->Iterations(1800)->Unit(benchmark::kMillisecond);

// The match behind the title: until its art has loaded, and until its first frame is drawn.
void load_2v2_scene(benchmark::State& state) {
    TestScreen screen;
    const Stage stage = football_stage(2);
    for ([[maybe_unused]] auto load : state) {
        WatchedRoom room(screen, stage, "stadium-2v2");
        if (state.range(0) != 0) draw_and_flush(room);
    }
}
BENCHMARK(load_2v2_scene)
    ->ArgName("and_draw")
    ->Arg(0)
    ->Arg(1)
    ->Iterations(5)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace kickabout
