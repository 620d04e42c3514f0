#include "tests/support/traffic.hpp"

#include <benchmark/benchmark.h>

namespace kickabout {
namespace {

void traffic(benchmark::State& state, const RoomRequest& room, int clients, int players_each) {
    for ([[maybe_unused]] auto run : state) {
        const TrafficFigures figures =
            simulate_traffic(room, clients, players_each, {.lag_ms = static_cast<double>(state.range(0))});
        state.counters = {{"down_B/s", figures.down_bytes_per_second},
                          {"up_B/s", figures.up_bytes_per_second},
                          {"frame_ms", figures.frame_ms}};
    }
}

void once_near_and_far(benchmark::internal::Benchmark* run) {
    run->ArgName("lag")->Arg(0)->Arg(250)->Iterations(1)->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(traffic, 1v1, RoomRequest{Mode::football, 1}, 2, 1)->Apply(once_near_and_far);
BENCHMARK_CAPTURE(traffic, four_on_a_couch, RoomRequest{Mode::football, 4}, 2, 4)->Apply(once_near_and_far);
BENCHMARK_CAPTURE(traffic, 32_in_the_clubhouse, RoomRequest{Mode::clubhouse}, 32, 1)
    ->Apply(once_near_and_far);
BENCHMARK_CAPTURE(traffic, 64_balls_and_8_pointers, RoomRequest{.mode = Mode::ball_pit, .rules = "crowded"},
                  8, 1)
    ->Apply(once_near_and_far);

}  // namespace
}  // namespace kickabout
