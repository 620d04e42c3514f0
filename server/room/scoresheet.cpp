#include "server/room/scoresheet.hpp"

#include <utility>

#include "shared/sim/step.hpp"

namespace kickabout {

void Scoresheet::open(Tick now) {
    opened_ = now;
    open_ = tallied_ = true;
    decided_ = false;
    changes_ = 0;
    lines_.clear();
    earned_so_far_ = {};
    side_left_at_ = {};
}

void Scoresheet::tally(const World& world, const Stage& stage) {
    if (!open_ || std::exchange(tallied_, true)) return;
    for (Line& line : lines_) {
        if (line.left_at > 0) continue;
        const Outcome outcome = outcome_of(world, stage, line.entry.seat);
        const int fresh = outcome.earned - std::exchange(earned_so_far_[line.entry.seat], outcome.earned);
        line.entry.earned += line.has_stand_in ? 0 : fresh;
        line.entry.score = outcome.score;
        line.finished = outcome.finished;
        decided_ |= outcome.finished && info_of(stage.mode).has_teams;
    }
}

void Scoresheet::follow(const Lineup& lineup, const Seating& seating, const World& world,
                        const Stage& stage) {
    if (!open_ || !std::exchange(tallied_, false)) return;
    const std::bitset<max_room_seats> kept = close_lines(lineup, world, stage);
    if (decided_) return;
    const bool has_teams = info_of(stage.mode).has_teams;
    for (int index = 0; index < stage.seats; ++index) {
        const Lineup::Seat& seat = lineup.seats()[index];
        if (kept[index] || seat.empty()) continue;
        // A shot can go in after its player has left.
        if (changes_ > 1) earned_so_far_[index] = outcome_of(world, stage, index).earned;
        take_seat(index, seat, seating, has_teams, world.tick);
    }
    if (has_teams) note_sides();
}

void Scoresheet::note_leavers(const Lineup& lineup, const World& world, const Stage& stage) {
    if (!open_ || !tallied_) return;
    close_lines(lineup, world, stage);
    if (info_of(stage.mode).has_teams) note_sides();
}

std::bitset<max_room_seats> Scoresheet::close_lines(const Lineup& lineup, const World& world,
                                                    const Stage& stage) {
    ++changes_;
    std::bitset<max_room_seats> kept;
    for (Line& line : lines_) {
        if (line.left_at > 0) continue;
        const Lineup::Seat& seat = lineup.seats()[line.entry.seat];
        const bool starts_again = line.finished && !outcome_of(world, stage, line.entry.seat).finished;
        if (seat.empty() || seat.owner != line.owner || seat.local_player != line.local_player ||
            starts_again) {
            line.left_at = changes_;
            continue;
        }
        kept.set(line.entry.seat);
        line.entry.name = seat.profile.name;
        line.has_stand_in = seat.owner != 0 && seat.bot;
    }
    return kept;
}

// Whoever comes back to the same side carries on where they left off.
void Scoresheet::take_seat(int index, const Lineup::Seat& seat, const Seating& seating, bool has_teams,
                           Tick now) {
    const auto key = seat.owner != 0 ? std::optional(seating.member(seat.owner).key) : std::nullopt;
    auto line = std::ranges::find_if(lines_, [&](const Line& old) {
        const bool same_player = seat.owner != 0 && old.owner == seat.owner
                                     ? old.local_player == seat.local_player
                                     : old.entry.name == seat.profile.name;
        return old.left_at > 0 && !old.finished && old.entry.key == key && same_player &&
               (!has_teams || team_of(old.entry.seat) == team_of(index));
    });
    if (line == lines_.end()) {
        const auto worth = [](const Line& old) {
            return std::pair(old.left_at == 0, old.finished || old.entry.earned > 0);
        };
        if (lines_.size() == max_lines) lines_.erase(std::ranges::min_element(lines_, {}, worth));
        line = lines_.insert(lines_.end(), Line{.since = now});
    }
    *line = {.entry = {.name = seat.profile.name, .key = key, .seat = index, .earned = line->entry.earned},
             .owner = seat.owner,
             .local_player = seat.local_player,
             .has_stand_in = seat.owner != 0 && seat.bot,
             .since = line->since};
}

void Scoresheet::note_sides() {
    for (const Team team : {Team::left, Team::right}) {
        int& left_at = side_left_at_[static_cast<std::size_t>(team)];
        bool manned = false;
        left_at = 0;
        for (const Line& line : lines_) {
            if (line.owner == 0 || team_of(line.entry.seat) != team) continue;
            manned |= line.left_at == 0;
            if (!line.excused) left_at = std::max(left_at, line.left_at);
        }
        if (manned) left_at = 0;
    }
}

void Scoresheet::excuse(PersonId id) {
    for (Line& line : lines_) line.excused |= line.owner == id && line.left_at == 0;
}

bool Scoresheet::names_a_person() const {
    return std::ranges::any_of(lines_, [](const Line& line) { return line.owner != 0; });
}

std::optional<Team> Scoresheet::side_that_walked_out() const {
    const auto [left, right] = side_left_at_;
    if (left == right || decided_) return std::nullopt;
    return right == 0 || (left > 0 && left < right) ? Team::left : Team::right;
}

std::vector<MatchResult::Entry> Scoresheet::close(const World& world, const Stage& stage,
                                                  std::optional<Team> forfeited_by) {
    tally(world, stage);
    open_ = false;
    std::vector<MatchResult::Entry> entries;
    for (const Line& line : lines_) {
        MatchResult::Entry& entry = entries.emplace_back(line.entry);
        if (info_of(stage.mode).has_teams) entry.score = outcome_of(world, stage, entry.seat).score;
        const bool had_won =
            forfeited_by && line.left_at > side_left_at_[static_cast<std::size_t>(*forfeited_by)];
        entry.walked_out = line.owner != 0 && line.left_at > 0 && !line.finished && !had_won && !line.excused;
        entry.counts = (!line.excused || line.finished) &&
                       2 * ticks_between(opened_, line.since) <= ticks_between(opened_, world.tick);
    }
    std::ranges::stable_sort(entries, {}, &MatchResult::Entry::seat);
    return entries;
}

}  // namespace kickabout
