#include "server/room/seating.hpp"

#include <bitset>
#include <stdexcept>

namespace kickabout {
namespace {

constexpr int most_idle_ticks = std::numeric_limits<int>::max() - 1;

bool names_a_side(SeatChoice choice) {
    return choice == SeatChoice::left_team || choice == SeatChoice::right_team;
}

// Says how much more skill the member's players give the left side than the right.
double leaning_of(const Member& member) {
    double leaning = 0;
    for (const int seat : member.seats)
        leaning += (member.skill - Rating{}.mean) * attack_direction(team_of(seat));
    return leaning;
}

}  // namespace

std::string names_of(const std::vector<Profile>& players) {
    std::string names;
    for (const Profile& player : players) names += (names.empty() ? "" : ", ") + player.name;
    return names;
}

const Member* Seating::find(PersonId id) const {
    const auto found = std::ranges::find(members_, id, &Member::id);
    return found == members_.end() ? nullptr : &*found;
}

const Member& Seating::member(PersonId id) const {
    if (const Member* found = find(id)) return *found;
    throw std::logic_error("there is no member " + std::to_string(id));
}

int Seating::free_seats() const {
    int free = seat_count_;
    for (const Member& member : members_) free -= static_cast<int>(member.seats.size());
    return free;
}

void Seating::set_contestants(std::vector<Contestant> contestants) {
    contestants_ = std::move(contestants);
    fill();
}

std::optional<Team> Seating::side_played_for(const PublicKey& key) const {
    const auto found = std::ranges::find(contestants_, key, &Contestant::key);
    return found == contestants_.end() ? std::nullopt : std::optional(found->team);
}

bool Seating::may_play_for(const PublicKey& key, Team team) const {
    return !side_played_for(key) || std::ranges::any_of(contestants_, [&](const Contestant& contestant) {
        return contestant.key == key && contestant.team == team;
    });
}

void Seating::restore(const std::vector<Member>& members) {
    std::bitset<max_room_seats> taken;
    for (const Member& member : members) {
        bool is_sound = member.id != 0 && !find(member.id) && std::ssize(members_) < max_room_people &&
                        !member.players.empty() && std::ssize(member.players) <= max_seats_per_connection &&
                        (member.seats.empty() || member.seats.size() == member.players.size());
        for (const int seat : member.seats)
            is_sound = is_sound && seat >= 0 && seat < seat_count_ && taken.flip(seat)[seat];
        if (!is_sound) throw std::runtime_error("its seats do not add up");
        members_.push_back(member);
        members_.back().away = true;
    }
}

void Seating::add(PersonId id, std::vector<Profile> players, SeatChoice seat_choice, const PublicKey& key) {
    members_.push_back({.id = id,
                        .players = std::move(players),
                        .seat_choice = seat_choice,
                        .key = key,
                        .picked_a_side = names_a_side(seat_choice)});
    fill();
}

void Seating::remove(PersonId id) {
    std::erase_if(members_, [&](const Member& member) { return member.id == id; });
    fill();
}

void Seating::set_away(PersonId id, bool away) {
    at(id).away = away;
    at(id).idle_ticks = 0;
    fill();
}

bool Seating::choose_seat(PersonId id, SeatChoice seat_choice) {
    Member changed = member(id);
    if (changed.seat_choice == SeatChoice::watch) send_to_back(id);
    changed.seat_choice = seat_choice;
    changed.picked_a_side = names_a_side(seat_choice);
    return replace(changed);
}

bool Seating::set_players(PersonId id, std::vector<Profile> players) {
    Member changed = member(id);
    changed.players = std::move(players);
    return replace(changed);
}

bool Seating::replace(const Member& changed) {
    std::vector<int> seats;
    if (!changed.seats.empty() && changed.seat_choice != SeatChoice::watch) {
        seats = find_seats(changed);
        if (seats.empty()) return false;
    }
    Member& member = at(changed.id) = changed;
    member.seats = seats;
    if (!seats.empty()) member.seat_choice = SeatChoice::play;
    fill();
    return true;
}

void Seating::rotate(const std::vector<PersonId>& losers) {
    const auto next = std::ranges::find_if(members_, &Member::waits);
    if (next == members_.end()) return;
    // Otherwise someone who asked for the winning side would wait for ever.
    for (Member& member : members_)
        member.seat_choice = member.waits() ? SeatChoice::play : member.seat_choice;
    const bool needs_both_sides = 2 * std::ssize(next->players) > seat_count_;
    std::vector<PersonId> risen;
    for (const bool losers_only : {true, false}) {
        for (Member& member : members_) {
            const bool makes_way = losers_only ? std::ranges::count(losers, member.id) > 0
                                               : needs_both_sides && !has_seats_for(*next);
            if (member.seats.empty() || !makes_way) continue;
            member.seats.clear();
            risen.push_back(member.id);
        }
    }
    // If some can sit down again, it is winners, and then those who have played least.
    std::for_each(risen.rbegin(), risen.rend(), [this](PersonId id) { send_to_back(id); });
    fill();
}

void Seating::lock() {
    for (Member& member : members_) {
        member.picked_a_side = true;
        if (member.seats.empty()) member.seat_choice = SeatChoice::watch;
    }
}

void Seating::swap_sides() {
    for (Member& member : members_) {
        for (int& seat : member.seats) seat ^= 1;
        member.picked_a_side = true;
    }
    fill();
}

// A couch keeps its seats, since it might not fit in another's.
void Seating::shuffle(Random& random) {
    std::vector<Member*> movers;
    for (Member& member : members_) {
        member.picked_a_side = true;
        if (member.seats.size() != 1) continue;
        member.seats.clear();
        movers.insert(movers.begin() + random.between(0, static_cast<int>(movers.size())), &member);
    }
    for (Member* member : movers) member->seats = find_seats(*member);
}

bool Seating::balance() {
    constexpr double least_gain = 1;  // A smaller gain is not worth moving anyone.
    const auto may_move = [](const Member& member) {
        return member.seats.size() == 1 && !member.picked_a_side;
    };
    for (bool moved = false;; moved = true) {
        double leaning = 0;
        for (const Member& member : members_) leaning += leaning_of(member);
        double best = std::abs(leaning) - least_gain;
        Member *left = nullptr, *right = nullptr;
        for (Member& one : members_) {
            for (Member& other : members_) {
                if (!may_move(one) || !may_move(other) || team_of(one.seats[0]) == team_of(other.seats[0]))
                    continue;
                const double after = std::abs(leaning - 2 * (leaning_of(one) + leaning_of(other)));
                if (after < best) std::tie(best, left, right) = std::tuple(after, &one, &other);
            }
        }
        if (!left) return moved;
        std::swap(left->seats, right->seats);
    }
}

void Seating::resize(int seats, bool has_teams) {
    if (seats == seat_count_ && has_teams == has_teams_) return;
    seat_count_ = seats;
    has_teams_ = has_teams;
    std::stable_partition(members_.begin(), members_.end(),
                          [](const Member& member) { return !member.seats.empty(); });
    for (Member& member : members_) member.seats.clear();
    fill();
}

void Seating::count_idleness(const World& world, const Inputs& inputs) {
    const auto changed = [&](int seat) { return inputs[seat] != world.players()[seat].input; };
    const bool has_reason_to_rest = world.phase != Phase::play && world.phase != Phase::warmup;
    for (Member& member : members_) {
        if (member.waits() || member.away || std::ranges::any_of(member.seats, changed)) {
            member.idle_ticks = 0;
        } else if (!has_reason_to_rest) {
            member.idle_ticks = std::min(member.idle_ticks + 1, most_idle_ticks);
        }
    }
}

void Seating::count_idleness_in_a_pause() {
    for (Member& member : members_)
        member.idle_ticks =
            member.waits() || member.away ? 0 : std::min(member.idle_ticks + 1, most_idle_ticks);
}

const Member* Seating::idler_in_the_way(int ticks) const {
    if (!anyone_waits()) return nullptr;
    const auto idle_in_a_seat = [](const Member& member) {
        return member.seats.empty() ? 0 : member.idle_ticks;
    };
    const Member& longest = *std::ranges::max_element(members_, {}, idle_in_a_seat);
    return idle_in_a_seat(longest) >= ticks ? &longest : nullptr;
}

// People are spread over both teams before anyone gets a human team-mate. Seats already held are kept.
std::vector<int> Seating::find_seats(const Member& member) const {
    std::bitset<max_room_seats> taken;
    std::array<int, 2> humans{};
    const auto take = [&](int seat) {
        taken.set(seat);
        humans[seat % 2] += has_teams_;
    };
    for (const Member& other : members_) {
        if (other.id != member.id) std::ranges::for_each(other.seats, take);
    }
    const auto suits = [&](int seat) {
        return !taken[seat] && may_play_for(member.key, team_of(seat)) &&
               (!has_teams_ || member.seat_choice == SeatChoice::play ||
                (member.seat_choice == SeatChoice::left_team) == (team_of(seat) == Team::left));
    };
    std::vector<int> seats(member.players.size(), -1);
    for (std::size_t index = 0; index < std::min(seats.size(), member.seats.size()); ++index) {
        if (suits(member.seats[index])) take(seats[index] = member.seats[index]);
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
    const auto member = std::ranges::find(members_, id, &Member::id);
    std::rotate(member, member + 1, members_.end());
}

void Seating::fill() {
    for (Member& member : members_) {
        if (!member.waits()) continue;
        member.seats = find_seats(member);
        if (!member.seats.empty()) member.seat_choice = SeatChoice::play;
    }
}

void Seating::note_everyones_activity() {
    for (Member& member : members_) member.idle_ticks = 0;
}

void Seating::let_rest(std::optional<Team> leader) {
    for (Member& member : members_) {
        if (in_a_rated_match() && !member.seats.empty() && team_of(member.seats.front()) == leader)
            member.idle_ticks = 0;
    }
}

}  // namespace kickabout
