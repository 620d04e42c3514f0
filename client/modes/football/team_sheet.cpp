#include "client/modes/football/team_sheet.hpp"

namespace kickabout {
namespace {

bool is_taken(const Frame& frame, int seat) {
    return frame.world.players()[seat].present && !frame.roster.seats[seat].profile.name.empty();
}

}  // namespace

void TeamSheet::update(const Frame& frame) {
    // The roster may give a leaver's seat away a little before the world shows the forfeit.
    constexpr double seconds_to_take_over = 2;
    const auto& match = std::get<Football>(frame.world.mode);
    const Phase phase = frame.world.phase;
    if (phase == Phase::warmup || (phase == Phase::countdown && match.ticks_played_before == 0)) seats_ = {};
    for (int index = 0; index < frame.world.seat_count; ++index) {
        Seat& seat = seats_[index];
        // Whoever is first seen in a seat that has been forfeited did not play in it.
        const bool is_settled = seat.player || match.forfeited[static_cast<std::size_t>(team_of(index))];
        if (!is_taken(frame, index) || (is_settled && phase == Phase::over)) continue;
        seat.seconds_gone += frame.elapsed;
        if (!has_left(frame, index) || seat.seconds_gone > seconds_to_take_over)
            seat = {frame.roster.seats[index]};
    }
}

Roster TeamSheet::roster(const Frame& frame) const {
    Roster roster = frame.roster;
    for (int seat = 0; seat < frame.world.seat_count; ++seat)
        roster.seats[seat] = seats_[seat].player.value_or(RosterEntry{});
    return roster;
}

bool TeamSheet::has_left(const Frame& frame, int seat) const {
    const std::optional<RosterEntry>& player = seats_[seat].player;
    return player &&
           (!is_taken(frame, seat) || player->profile.name != frame.roster.seats[seat].profile.name);
}

}  // namespace kickabout
