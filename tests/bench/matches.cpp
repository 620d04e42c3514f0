#include <benchmark/benchmark.h>

#include "shared/system/program.hpp"
#include "tests/support/match_record.hpp"
#include "tests/support/stages.hpp"

namespace kickabout {
namespace {

constexpr FootballStyle easy = style_for(Skill::easy), normal = style_for(Skill::normal),
                        hard = style_for(Skill::hard);
constexpr std::array moves{
    std::pair{"charge", &FootballStyle::charges}, std::pair{"dash", &FootballStyle::dashes},
    std::pair{"bicycle", &FootballStyle::bicycles}, std::pair{"trap", &FootballStyle::traps}};

// Hard, with no way to play the ball but this one.
FootballStyle only(bool FootballStyle::*move) {
    FootballStyle style = hard;
    style.kicks = style.lobs = false;
    for (const auto& each : moves) style.*each.second = false;
    style.*move = true;
    return style;
}

void add_matches(const std::string& name, const StageChoice& choice, const FootballStyle& first,
                 const FootballStyle& second, int at_least = 400) {
    const char* times = std::getenv("KICKABOUT_TIMES");
    const int matches = at_least * (times ? parse_whole_number(times, 1, 100) : 1);
    const auto run = [=](benchmark::State& state) {
        MatchRecord record;
        for ([[maybe_unused]] auto once : state)
            record = play_bot_matches(shipped().stage_for(choice), first, second, matches);
        const auto percent = [](double part, double whole) { return 100 * part / std::max(whole, 1.0); };
        state.counters = {
            {"first_wins_%", percent(record.first_wins, matches)},
            {"left_wins_%", percent(record.left_wins, matches)},
            {"goals", static_cast<double>(record.goals) / matches},
            {"own_%", percent(record.own_goals, record.goals)},
            {"early_%", percent(record.early_goals, record.goals)},
            {"assisted_%", percent(record.assisted_goals, record.goals)},
            {"crowded_%", percent(record.crowded_ticks, record.ticks)},
            {"longest_dead_s", static_cast<double>(record.longest_dead_ticks) / ticks_per_second}};
    };
    benchmark::RegisterBenchmark(("bot_matches/" + name).c_str(), run)
        ->Iterations(1)
        ->Unit(benchmark::kSecond);
}

[[maybe_unused]] const bool matches_are_added = [] {
    for (const auto& [name, move] : moves) {
        FootballStyle without = hard;
        without.*move = false;
        add_matches(std::string("move/") + name, {}, hard, without);
    }
    FootballStyle camper = only(&FootballStyle::kicks), skilled_camper = hard;
    camper.lobs = camper.camps = skilled_camper.camps = true;
    add_matches("trick/camp", {}, camper, hard);
    add_matches("trick/camp-with-every-move", {}, skilled_camper, hard);
    add_matches("trick/lob", {}, only(&FootballStyle::lobs), hard);
    add_matches("trick/charge", {}, only(&FootballStyle::charges), hard);
    add_matches("trick/dash", {}, only(&FootballStyle::dashes), hard);
    add_matches("newcomer/easy", {}, newcomer, easy);
    add_matches("newcomer/hard", {}, newcomer, hard);
    add_matches("teams/3v3", {.team_size = 3}, hard, hard, 100);
    for (const std::string map : {"stadium", "rooftop", "moonbase", "arcade", "glacier", "harbour"}) {
        add_matches("pitch/" + map + "/1v1", {.map = map}, normal, normal);
        add_matches("pitch/" + map + "/3v3", {.team_size = 3, .map = map}, normal, normal, 100);
    }
    return true;
}();

}  // namespace
}  // namespace kickabout
