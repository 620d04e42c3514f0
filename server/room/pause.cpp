#include "server/room/pause.hpp"

namespace kickabout {
namespace {

constexpr int countdown_ticks = RoomState::resume_seconds * ticks_per_second;

int whole_seconds_above(int ticks) {
    return (std::max(ticks, 0) + ticks_per_second - 1) / ticks_per_second;
}

}  // namespace

void Pause::call(control::PauseBy caller) {
    caller_ = caller;
    ticks_to_resume_ = 0;
    ticks_used_[static_cast<std::size_t>(control::PauseBy::anyone)] = 0;
}

void Pause::call_end() {
    if (!caller_) return;
    // The countdown is on their time too, or short pauses would be free.
    ticks_used_[static_cast<std::size_t>(*caller_)] += countdown_ticks;
    caller_.reset();
    ticks_to_resume_ = countdown_ticks;
}

void Pause::cancel() {
    caller_.reset();
    lost_.clear();
    restart_.end();
    ticks_to_resume_ = 0;
}

// When every link that was left fails in the same moment, on both sides, the fault is at the server's end. No
// player can arrange that. The link of a player who hosts never fails.
void Pause::note_away(PersonId id, bool after_a_stall, const Game& game) {
    constexpr int same_moment_ticks = ticks_per_second / 2;
    const Seating& seating = game.seating();
    std::erase_if(went_at_, [&](const auto& entry) { return !seating.find(entry.first); });
    went_at_[id] = ticks_;
    if (!seating.in_a_rated_match() || seating.member(id).seats.empty()) return;
    if (after_a_stall) lost_.insert(id);
    std::set<PersonId> together;
    std::set<Team> sides;
    for (const Member& member : seating.members()) {
        if (member.seats.empty()) continue;
        const auto went = went_at_.find(member.id);
        if (went == went_at_.end() && member.key != game.settings().host_key) return;
        if (went == went_at_.end() || ticks_ - went->second > same_moment_ticks) continue;
        together.insert(member.id);
        sides.insert(team_of(member.seats.front()));
    }
    if (together.size() > 1 && sides.size() > 1) lost_.merge(together);
}

void Pause::note_back(PersonId id) {
    went_at_.erase(id);
    restart_.forget(id);
    if (lost_.erase(id) > 0 && lost_.empty()) ticks_to_resume_ = countdown_ticks;
}

bool Pause::excuses(const Member& member, const Game& game) const {
    return lost_.contains(member.id) || (!member.seats.empty() && restart_.protects_the_absent(game));
}

bool Pause::has_waited_too_long() const {
    return ticks_of_outage_ > 3 * allowance || restart_.has_given_up();
}

void Pause::save(RoomSheet& sheet) const {
    for (const Member& member : sheet.members) {
        if (member.away && !member.seats.empty() && !lost_.contains(member.id) &&
            !restart_.missing().contains(member.id))
            sheet.dropped.push_back(member.id);
    }
    sheet.needs_everyone = restart_.needs_everyone();
    sheet.paused_by = caller_;
    for (std::size_t by = 0; by < ticks_used_.size(); ++by)
        sheet.seconds_paused[by] = ticks_used_[by] / ticks_per_second;
}

void Pause::restore(const RoomSheet& sheet) {
    caller_ = sheet.paused_by;
    for (std::size_t by = 0; by < ticks_used_.size(); ++by)
        ticks_used_[by] =
            std::clamp(sheet.seconds_paused[by], 0, RoomState::pause_seconds) * ticks_per_second;
}

void Pause::tick(const Game& game, bool ends_long_pauses) {
    ++ticks_;
    if (!game.seating().in_a_rated_match()) {
        std::fill_n(ticks_used_.begin(), 3, 0);
        ticks_of_outage_ = 0;
    }
    if (restart_.is_on()) {
        restart_.tick(game);
        if (!restart_.is_on() && game.scoresheet().is_open()) ticks_to_resume_ = countdown_ticks;
    } else if (!lost_.empty()) {
        ++ticks_of_outage_;
    } else if (caller_) {
        int& used = ticks_used_[static_cast<std::size_t>(*caller_)];
        used = std::min(used + 1, allowance);
        if (used == allowance && ends_long_pauses && caller_ != control::PauseBy::anyone) call_end();
    } else if (ticks_to_resume_ > 0) {
        --ticks_to_resume_;
    }
}

void Pause::show_in(RoomState& state) const {
    state.outage = !lost_.empty() || restart_.is_on();
    state.waits_for = whole_seconds_above(restart_.ticks_left());
    state.paused = caller_ || state.outage || ticks_to_resume_ > 0;
    state.resumes_in = caller_ || state.outage ? 0 : whole_seconds_above(ticks_to_resume_);
    state.pause_left =
        caller_ ? whole_seconds_above(allowance - ticks_used_[static_cast<std::size_t>(*caller_)]) : 0;
}

std::array<bool, 3> Pause::spent() const {
    return {ticks_used_[0] >= allowance, ticks_used_[1] >= allowance, ticks_used_[2] >= allowance};
}

}  // namespace kickabout
