#include "shared/league/bracket.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <tuple>

namespace kickabout {
namespace {

// Each seed is paired with the one that is as far from the bottom as it is from the top.
std::vector<int> seeds_in_order(int places) {
    std::vector<int> order{0};
    while (std::ssize(order) < places) {
        std::vector<int> doubled;
        for (const int seed : order)
            doubled.insert(doubled.end(), {seed, 2 * static_cast<int>(order.size()) - 1 - seed});
        order = doubled;
    }
    return order;
}

std::vector<Tie> draw_knockout(int entrants) {
    const int places = static_cast<int>(std::bit_ceil(static_cast<unsigned>(entrants)));
    const std::vector<int> order = seeds_in_order(places);
    std::vector<Tie> ties;
    for (int place = 0; place < places; place += 2) {
        const bool has_rival = order[place + 1] < entrants;
        ties.push_back({.sides = {order[place], has_rival ? order[place + 1] : Tie::bye},
                        .result = has_rival ? TieResult{} : TieResult{TieEnding::bye, 0}});
    }
    for (int round = 1, count = places / 4; count > 0; ++round, count /= 2)
        ties.insert(ties.end(), count, {.round = round});
    return ties;
}

// Uses the circle method, turned so that the two best seeds meet in the last round.
std::vector<Tie> draw_round_robin(int entrants) {
    std::vector<int> circle(entrants + entrants % 2);
    std::iota(circle.begin(), circle.end(), 0);
    const int places = static_cast<int>(circle.size());
    std::vector<Tie> ties;
    for (int round = 0; round < places - 1; ++round) {
        for (int place = 0; place < places / 2; ++place) {
            std::array sides{circle[place], circle[places - 1 - place]};
            if (place == 0 && round % 2 == 1) std::swap(sides[0], sides[1]);
            if (std::ranges::max(sides) < entrants) ties.push_back({round, sides});
        }
        std::rotate(circle.begin() + 1, circle.end() - 1, circle.end());
    }
    return ties;
}

int winner_of(const Tie& tie) {
    if (!tie.is_decided()) return Tie::unknown;
    return tie.result.winner == TieResult::neither ? Tie::bye : tie.sides[tie.result.winner];
}

// Ties 0 and 1 feed the first of the second round, and so on to the final.
void send_winners_on(std::vector<Tie>& ties) {
    const std::size_t first_round = (ties.size() + 1) / 2;
    for (std::size_t index = first_round; index < ties.size(); ++index) {
        const std::size_t feeder = 2 * (index - first_round);
        const std::array sides{winner_of(ties[feeder]), winner_of(ties[feeder + 1])};
        if (ties[index].sides == sides) continue;
        ties[index] = {ties[index].round, sides};
        // A tie that nobody won sends nobody on.
        if (std::ranges::count(sides, Tie::bye) > 0 && std::ranges::count(sides, Tie::unknown) == 0)
            ties[index].result = {TieEnding::bye, sides[0] >= 0 ? 0 : sides[1] >= 0 ? 1 : TieResult::neither};
    }
}

}  // namespace

void Bracket::draw() {
    const int count = static_cast<int>(entrants.size());
    ties = format == CupFormat::knockout ? draw_knockout(count) : draw_round_robin(count);
    if (format == CupFormat::knockout) send_winners_on(ties);
    phase = CupPhase::play;
}

void Bracket::decide(int tie, const TieResult& result) {
    ties.at(tie).result = result;
    ties[tie].room.clear();
    if (format == CupFormat::knockout) send_winners_on(ties);
    phase = std::ranges::all_of(ties, &Tie::is_decided) ? CupPhase::over : CupPhase::play;
    stopped &= phase == CupPhase::play;
}

std::vector<int> Bracket::ties_due() const {
    std::vector<int> due;
    std::vector<bool> has_earlier(entrants.size());
    for (int index = 0; index < std::ssize(ties) && phase == CupPhase::play; ++index) {
        if (ties[index].is_decided()) continue;
        bool both_free = true;
        for (const int side : ties[index].sides) {
            both_free &= side >= 0 && !has_earlier[side];
            if (side >= 0) has_earlier[side] = true;
        }
        if (both_free) due.push_back(index);
    }
    return due;
}

std::vector<CupStanding> Bracket::standings() const {
    std::vector<CupStanding> all(entrants.size());
    for (int entrant = 0; entrant < std::ssize(all); ++entrant) all[entrant].entrant = entrant;
    for (const Tie& tie : ties) {
        for (int side = 0; side < 2 && tie.is_decided() && std::ranges::min(tie.sides) >= 0; ++side) {
            CupStanding& standing = all[tie.sides[side]];
            ++standing.played;
            standing.won += tie.result.winner == side;
            standing.scored += tie.result.score[side];
            standing.conceded += tie.result.score[1 - side];
        }
    }
    std::ranges::stable_sort(all, std::greater{}, [this](const CupStanding& standing) {
        const bool is_still_in = !entrants[standing.entrant].players.empty();
        return std::tuple(is_still_in, standing.won, standing.scored - standing.conceded, standing.scored);
    });
    return all;
}

std::optional<int> Bracket::champion() const {
    if (phase != CupPhase::over || ties.empty()) return std::nullopt;
    const int first = format == CupFormat::knockout ? winner_of(ties.back()) : standings().front().entrant;
    return first >= 0 && !entrants[first].players.empty() ? std::optional(first) : std::nullopt;
}

bool Bracket::has_yet_to_play(int entrant) const {
    const auto is_to_come = [&](const Tie& tie) {
        return !tie.is_decided() && std::ranges::count(tie.sides, entrant) > 0;
    };
    return !entrants[entrant].players.empty() &&
           (phase == CupPhase::sign_up || (phase == CupPhase::play && std::ranges::any_of(ties, is_to_come)));
}

std::string Bracket::headline() const {
    if (const std::optional<int> winner = champion()) return name + ": won by " + name_of(*winner);
    if (phase == CupPhase::sign_up) return name + ": " + std::to_string(entrants.size()) + " signed up";
    if (phase == CupPhase::over) return name + ": over, with no winner";
    const auto next = std::ranges::find(ties, false, &Tie::is_decided);
    if (phase != CupPhase::play || next == ties.end()) return name + ": cancelled";
    return name + ": " + title_of_round(next->round) + (stopped ? " (stopped)" : "");
}

std::string Bracket::name_of(int side) const {
    return side >= 0 ? entrants[side].name : side == Tie::bye ? "(bye)" : "?";
}

std::string Bracket::title_of_round(int round) const {
    constexpr std::array last_rounds{"Final", "Semi-finals", "Quarter-finals"};
    const int to_go = ties.back().round - round;
    return format == CupFormat::knockout && to_go >= 0 && to_go < std::ssize(last_rounds)
               ? last_rounds[to_go]
               : "Round " + std::to_string(round + 1);
}

std::string Bracket::describe(const TieResult& result) {
    std::string score = std::to_string(result.score[0]) + "-" + std::to_string(result.score[1]);
    if (result.ending == TieEnding::none) return "";
    if (result.ending == TieEnding::played) return score;
    const std::string how = tie_ending_names[static_cast<std::size_t>(result.ending)];
    return result.score == std::array{0, 0} ? how : score + ", " + how;
}

}  // namespace kickabout
