#include "server/room/seating.hpp"

#include <bitset>

namespace kickabout {

int Seating::free_seats() const {
    int free = seat_count_;
    for (const Party& party : parties_) free -= static_cast<int>(party.seats.size());
    return free;
}

void Seating::add(PersonId id, std::vector<Profile> players, SeatChoice seat_choice) {
    parties_.push_back({id, std::move(players), seat_choice});
    fill();
}

void Seating::remove(PersonId id) {
    std::erase_if(parties_, [&](const Party& party) { return party.id == id; });
    fill();
}

void Seating::set_away(PersonId id, bool away) {
    std::ranges::find(parties_, id, &Party::id)->away = away;
    fill();
}

bool Seating::choose_seat(PersonId id, SeatChoice seat_choice) {
    Party changed = party(id);
    if (changed.seat_choice == SeatChoice::watch) send_to_back(id);
    changed.seat_choice = seat_choice;
    return replace(changed);
}

bool Seating::set_players(PersonId id, std::vector<Profile> players) {
    Party changed = party(id);
    changed.players = std::move(players);
    return replace(changed);
}

bool Seating::replace(const Party& changed) {
    std::vector<int> seats;
    if (!changed.seats.empty() && changed.seat_choice != SeatChoice::watch) {
        seats = find_seats(changed);
        if (seats.empty()) return false;
    }
    Party& party = *std::ranges::find(parties_, changed.id, &Party::id) = changed;
    party.seats = seats;
    if (!seats.empty()) party.seat_choice = SeatChoice::play;
    fill();
    return true;
}

void Seating::rotate(const std::vector<PersonId>& losers) {
    const auto next = std::ranges::find_if(parties_, &Party::waits);
    if (next == parties_.end()) return;
    // Or someone who asked for the winning side would wait for ever.
    for (Party& party : parties_) party.seat_choice = party.waits() ? SeatChoice::play : party.seat_choice;
    const bool needs_both_sides = 2 * std::ssize(next->players) > seat_count_;
    std::vector<PersonId> risen;
    for (const bool losers_only : {true, false}) {
        for (Party& party : parties_) {
            const bool makes_way = losers_only ? std::ranges::count(losers, party.id) > 0
                                               : needs_both_sides && !has_seats_for(*next);
            if (party.seats.empty() || !makes_way) continue;
            party.seats.clear();
            risen.push_back(party.id);
        }
    }
    // If some can sit down again, it is winners, and then those who have played least.
    std::for_each(risen.rbegin(), risen.rend(), [this](PersonId id) { send_to_back(id); });
    fill();
}

// People are spread over both teams before anyone gets a human team-mate. Seats already held are kept.
std::vector<int> Seating::find_seats(const Party& party) const {
    std::bitset<max_room_seats> taken;
    std::array<int, 2> humans{};
    const auto take = [&](int seat) {
        taken.set(seat);
        humans[seat % 2] += has_teams_;
    };
    for (const Party& other : parties_) {
        if (other.id != party.id) std::ranges::for_each(other.seats, take);
    }
    const auto suits = [&](int seat) {
        return !taken[seat] &&
               (!has_teams_ || party.seat_choice == SeatChoice::play ||
                (party.seat_choice == SeatChoice::left_team) == (team_of(seat) == Team::left));
    };
    std::vector<int> seats(party.players.size(), -1);
    for (std::size_t index = 0; index < std::min(seats.size(), party.seats.size()); ++index) {
        if (suits(party.seats[index])) take(seats[index] = party.seats[index]);
    }
    for (int& best : seats) {
        if (best >= 0) continue;
        for (int seat = 0; seat < seat_count_; ++seat) {
            if (suits(seat) && (best < 0 || humans[seat % 2] < humans[best % 2])) best = seat;
        }
        if (best < 0) return {};
        take(best);
    }
    return seats;
}

void Seating::send_to_back(PersonId id) {
    const auto party = std::ranges::find(parties_, id, &Party::id);
    std::rotate(party, party + 1, parties_.end());
}

void Seating::fill() {
    for (Party& party : parties_) {
        if (!party.waits()) continue;
        party.seats = find_seats(party);
        if (!party.seats.empty()) party.seat_choice = SeatChoice::play;
    }
}

}  // namespace kickabout
