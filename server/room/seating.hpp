#pragma once

#include "shared/league/rating.hpp"
#include "shared/protocol/basics.hpp"
#include "shared/protocol/room_messages.hpp"
#include "shared/sim/random.hpp"
#include "shared/sim/world.hpp"

namespace kickabout {

// One person in a room: the players at one keyboard, who sit, stand and queue together.
struct Member {
    PersonId id = 0;
    std::vector<Profile> players;
    SeatChoice seat_choice = SeatChoice::play;
    bool away = false;
    std::vector<int> seats;  // There is one for each player, or none at all.
    PublicKey key{};
    int idle_ticks = 0;
    double skill = Rating{}.mean;
    bool picked_a_side = false;  // They chose or were given a side, so balancing leaves them there.

    bool waits() const { return seats.empty() && seat_choice != SeatChoice::watch && !away; }
    bool operator==(const Member&) const = default;
};

// Someone who has played in a rated match that is still under way. A couch that plays itself is two.
struct Contestant {
    PublicKey key{};
    Team team = Team::left;
    bool counts = true;  // The match counts for their rating.

    bool operator==(const Contestant&) const = default;
};

// Joins the players' names with commas.
std::string names_of(const std::vector<Profile>& players);

// Who sits where in a room, and who is next. Every change ends by seating those who now fit.
class Seating {
public:
    explicit Seating(int seats = 0, bool has_teams = false) : seat_count_(seats), has_teams_(has_teams) {}

    // The longest seated and the longest waiting come first.
    const std::vector<Member>& members() const { return members_; }
    const Member* find(PersonId id) const;
    // Throws if there is no such member.
    const Member& member(PersonId id) const;
    int seats() const { return seat_count_; }
    int free_seats() const;
    // Any seats that the member already has here count as free.
    bool has_seats_for(const Member& member) const { return !find_seats(member).empty(); }
    bool anyone_waits() const { return std::ranges::any_of(members_, &Member::waits); }

    // This is empty unless a rated match is under way, during which none of them can change sides.
    const std::vector<Contestant>& contestants() const { return contestants_; }
    void set_contestants(std::vector<Contestant> contestants);
    bool in_a_rated_match() const { return !contestants_.empty(); }
    std::optional<Team> side_played_for(const PublicKey& key) const;
    bool may_play_for(const PublicKey& key, Team team) const;

    // Takes them in as away, with the seats that they had. Throws a std::runtime_error if those can't be
    // right.
    void restore(const std::vector<Member>& members);
    void add(PersonId id, std::vector<Profile> players, SeatChoice seat_choice, const PublicKey& key = {});
    void remove(PersonId id);
    void set_away(PersonId id, bool away);
    // Both return false, and change nothing, if it would cost a member its seats against its wish.
    bool choose_seat(PersonId id, SeatChoice seat_choice);
    bool set_players(PersonId id, std::vector<Profile> players);
    // Sends the losers to the back of the queue, if there is one, and winners too if the next member needs
    // their seats.
    void rotate(const std::vector<PersonId>& losers);
    // Those who have no seat stop waiting for one, and those who have keep their sides.
    void lock();
    void swap_sides();
    void shuffle(Random& random);
    void set_skill(PersonId id, double skill) { at(id).skill = skill; }
    // Exchanges players for as long as that makes the teams more even. Returns whether it moved anyone.
    bool balance();
    // Deals the seats out again, to the longest seated first.
    void resize(int seats, bool has_teams);

    // Call before each step, with the inputs that it is about to be given. Watching is idleness; queueing is
    // not.
    void count_idleness(const World& world, const Inputs& inputs);
    // Call this instead of `count_idleness` on each tick of a pause.
    void count_idleness_in_a_pause();
    void note_activity(PersonId id) { at(id).idle_ticks = 0; }
    void note_everyones_activity();
    // Counts the side that leads a rated match as active. The clock ends such a match anyway, and their
    // rivals must not win it by finding someone to queue.
    void let_rest(std::optional<Team> leader);
    // Finds someone who has been idle that long, in a seat that another is waiting for.
    const Member* idler_in_the_way(int ticks) const;

private:
    Member& at(PersonId id) { return const_cast<Member&>(member(id)); }
    bool replace(const Member& changed);
    std::vector<int> find_seats(const Member& member) const;
    void send_to_back(PersonId id);
    void fill();

    int seat_count_;
    bool has_teams_;
    std::vector<Member> members_;
    std::vector<Contestant> contestants_;
};

}  // namespace kickabout
