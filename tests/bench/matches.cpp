#include <benchmark/benchmark.h>

#include "tests/support/match_record.hpp"

namespace kickabout {
namespace {

// Hard and easy swap ends every match.
void bot_matches(benchmark::State& state, Skill first, Skill second) {
    const Stage stage = football_stage(static_cast<int>(state.range(0)));
    double goals = 0, left_wins = 0, first_wins = 0, drop_balls = 0;
    int longest_dead_ticks = 0;
    std::uint32_t seed = 0;
    for ([[maybe_unused]] auto match : state) {
        const bool swapped = ++seed % 2 == 0;
        const MatchRecord record =
            play_bot_match(stage, swapped ? second : first, swapped ? first : second, seed);
        goals += record.goals;
        left_wins += record.winner == Team::left;
        first_wins += (record.winner == Team::left) != swapped;
        drop_balls += record.drop_balls;
        longest_dead_ticks = std::max(longest_dead_ticks, record.longest_dead_ticks);
    }
    state.counters["goals"] = goals / seed;
    state.counters["drop_balls"] = drop_balls / seed;
    state.counters["longest_dead_s"] = static_cast<double>(longest_dead_ticks) / ticks_per_second;
    if (first == second) {
        state.counters["left_wins_%"] = 100 * left_wins / seed;
    } else {
        state.counters["hard_wins_%"] = 100 * first_wins / seed;
    }
}

void at_1v1_and_4v4(benchmark::internal::Benchmark* run) {
    run->ArgName("a_side")->Arg(1)->Arg(4)->Iterations(1000)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(bot_matches, normal_v_normal, Skill::normal, Skill::normal)->Apply(at_1v1_and_4v4);
BENCHMARK_CAPTURE(bot_matches, hard_v_easy, Skill::hard, Skill::easy)->Apply(at_1v1_and_4v4);

}  // namespace
}  // namespace kickabout
