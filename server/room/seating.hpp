#pragma once

#include "shared/protocol/messages.hpp"

namespace kickabout {

// The players at one keyboard, who sit, stand and queue together.
struct Party {
    PersonId id = 0;
    std::vector<Profile> players;
    SeatChoice seat_choice = SeatChoice::play;
    bool away = false;
    std::vector<int> seats;  // one for each player, or none

    bool waits() const { return seats.empty() && seat_choice != SeatChoice::watch && !away; }
};

// Who sits where in a room, and who is next. Every change ends by seating those who now fit.
class Seating {
public:
    Seating(int seats, bool has_teams) : seat_count_(seats), has_teams_(has_teams) {}

    // The longest seated and the longest waiting come first.
    const std::vector<Party>& parties() const { return parties_; }
    const Party& party(PersonId id) const { return *std::ranges::find(parties_, id, &Party::id); }
    int free_seats() const;
    // Counting as free any seats that the party already has here.
    bool has_seats_for(const Party& party) const { return !find_seats(party).empty(); }
    bool anyone_waits() const { return std::ranges::any_of(parties_, &Party::waits); }

    void add(PersonId id, std::vector<Profile> players, SeatChoice seat_choice);
    void remove(PersonId id);
    void set_away(PersonId id, bool away);
    // Both return false, and change nothing, if it would cost a party its seats against its wish.
    bool choose_seat(PersonId id, SeatChoice seat_choice);
    bool set_players(PersonId id, std::vector<Profile> players);
    // Sends the losers to the back of the queue, if there is one, and winners too if the next party needs
    // their seats.
    void rotate(const std::vector<PersonId>& losers);

private:
    bool replace(const Party& changed);
    std::vector<int> find_seats(const Party& party) const;
    void send_to_back(PersonId id);
    void fill();

    int seat_count_;
    bool has_teams_;
    std::vector<Party> parties_;
};

}  // namespace kickabout
