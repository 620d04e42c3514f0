// How a room goes from one game to the next.

#include <utility>

#include "server/room/room.hpp"
#include "shared/sim/step.hpp"
#include "shared/system/log.hpp"

namespace kickabout {

Room::Round::Round(std::string map_name, Stage played, Tick tick, std::uint32_t seed)
    : map(std::move(map_name)),
      stage(std::move(played)),
      world(new_world(stage, tick, seed)),
      snapshots(stage) {}

bool Room::mid_match() const {
    constexpr int ticks_to_read_result = 3 * ticks_per_second;
    const bool result_seen = world().phase == Phase::over && world().ticks_in_phase() >= ticks_to_read_result;
    return info_of(stage().mode).has_results() && world().phase != Phase::warmup && !result_seen &&
           !between_matches_;
}

void Room::refresh() {
    try {
        Stage fresh =
            catalogue_.stage_for({stage().mode, settings_.stage.team_size, map(), settings_.stage.rules});
        if (fresh != stage()) begin_round(std::string(map()), std::move(fresh), false);
    } catch (const std::runtime_error&) {
        // Its map or rules are gone or broken, which has been logged. What is in memory still plays.
    }
}

// To the map's `next`, or at the end of a series back to the room's first.
void Room::move_on() {
    const MapEntry* current = catalogue_.find_map(map());
    for (const std::string& name : {current ? current->next : "", settings_.stage.map}) {
        const StageChoice choice{stage().mode, settings_.stage.team_size, name, settings_.stage.rules};
        try {
            if (!name.empty())
                return begin_round(catalogue_.map_for(choice), catalogue_.stage_for(choice),
                                   name != settings_.stage.map);
        } catch (const std::runtime_error& error) {
            log_warning(error.what());
        }
    }
    begin_round(std::string(map()), stage(), false);
}

void Room::begin_round(const std::string& map, Stage next, bool carries_on) {
    const std::unique_ptr<Round> last =
        std::exchange(round_, std::make_unique<Round>(map, std::move(next), world().tick, random_.next()));
    ++rounds_begun_;
    for (Seat& seat : seats_) seat = {seat.owner, seat.profile};  // the rest belongs to the old stage
    apply_seating();
    if (carries_on) carry_over(last->world, round_->world);
    for (auto& entry : attendees_) announce(entry.second.member, seating_.party(entry.first).seats);
}

void Room::note_result(RoomNews& news) {
    MatchResult result{stage().mode, settings_.name, map(), settings_.stage.rules};
    losers_.emplace();
    for (int index = 0; index < stage().seats; ++index) {
        if (!world().players()[index].present) continue;
        const Seat& seat = seats_[index];
        const Outcome outcome = outcome_of(world(), stage(), index);
        const auto key =
            seat.owner ? std::optional(attendees_.at(seat.owner).member.guest().key) : std::nullopt;
        result.entries.push_back({seat.profile.name, key, index, outcome.score});
        if (outcome.lost) losers_->push_back(seat.owner);
    }
    news.results.push_back(std::move(result));
}

// One player at a door takes the whole couch through it.
void Room::watch_doors(RoomNews& news) {
    for (auto& [id, attendee] : attendees_) {
        std::optional<int> door;
        for (const int seat : attendee.member.seats()) door = door ? door : exit_of(world(), stage(), seat);
        if (std::exchange(attendee.in_doorway, door.has_value()) || !door) continue;
        const MapEntry* entry = catalogue_.find_map(map());
        if (entry && entry->exits.contains(*door))
            news.departures.push_back({id, entry->exits.at(*door).destination});
    }
}

}  // namespace kickabout
