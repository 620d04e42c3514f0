#include "shared/replay/title.hpp"

#include <fmt/core.h>

#include <utility>

namespace kickabout::replay {

void Title::watch(const World& world, const Roster& roster) {
    if (std::exchange(phase_, world.phase) == world.phase && !text_.empty()) return;
    if (std::holds_alternative<Football>(world.mode)) name_match(world, roster);
    if (std::holds_alternative<Castle>(world.mode)) name_race(world, roster);
}

void Title::name_match(const World& world, const Roster& roster) {
    const auto name_of_team = [&](Team team) {
        std::string name;
        for (int seat = 0; seat < world.seat_count; ++seat) {
            const std::string& member = roster.seats[seat].profile.name;
            if (team_of(seat) != team || member.empty()) continue;
            if (!name.empty()) return name + "'s team";
            name = member;
        }
        return name;
    };
    const Football& match = std::get<Football>(world.mode);
    const int left_score = match.score_of(Team::left), right_score = match.score_of(Team::right);
    const std::string left = name_of_team(Team::left), right = name_of_team(Team::right);
    // The start of a rematch is not what the recording is about.
    if (left.empty() || right.empty() || (left_score + right_score == 0 && !text_.empty())) return;
    text_ = fmt::format("{} {} - {} {}", left, left_score, right_score, right);
}

void Title::name_race(const World& world, const Roster& roster) {
    int best = std::numeric_limits<int>::max();
    for (int seat = 0; seat < world.seat_count; ++seat) {
        const int ticks = std::get<Castle>(world.mode).racers[seat].finish_ticks;
        if (!world.players()[seat].present || ticks == 0 || ticks >= best) continue;
        best = ticks;
        text_ = fmt::format("{}, won by {}", place_, roster.seats[seat].profile.name);
    }
}

}  // namespace kickabout::replay
