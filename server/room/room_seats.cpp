// How a room's world and its clients follow its seating.

#include <utility>

#include "server/room/profiles.hpp"
#include "server/room/room.hpp"
#include "shared/protocol/codec.hpp"
#include "shared/sim/step.hpp"

namespace kickabout {

Roster Room::roster() const {
    Roster roster;
    for (const Seat& seat : seats_) roster.seats.push_back({seat.profile, seat.bot != nullptr});
    for (const Party& party : seating_.parties())
        roster.people.push_back(
            {party.id, party.players.front().name, party.seat_choice, !party.seats.empty(), party.away});
    return roster;
}

void Room::join(Guest& guest, const std::vector<Profile>& players, SeatChoice seat_choice) {
    seating_.add(guest.id, settled(guest.id, players), seat_choice);
    attendees_.emplace(guest.id, Attendee{Member(guest, seating_.party(guest.id).seats)});
    apply_seating();
    welcome_back(guest.id);
}

void Room::leave(PersonId id) {
    seating_.remove(id);
    attendees_.erase(id);
    votes_.withdraw(id);
    apply_seating();
}

void Room::welcome_back(PersonId id) {
    announce(attendees_.at(id).member, seating_.party(id).seats);
}

void Room::set_away(PersonId id, bool away) {
    seating_.set_away(id, away);
    attendees_.at(id).idle_ticks = 0;
    apply_seating();
}

bool Room::choose_seat(PersonId id, SeatChoice seat_choice) {
    if (!seating_.choose_seat(id, seat_choice)) return false;
    apply_seating();
    return true;
}

bool Room::set_players(PersonId id, const std::vector<Profile>& players) {
    if (std::ssize(players) > stage().seats || !seating_.set_players(id, settled(id, players))) return false;
    apply_seating();
    return true;
}

std::vector<Profile> Room::profiles_except(PersonId id) const {
    std::vector<Profile> profiles;
    for (const Party& party : seating_.parties()) {
        if (party.id != id) profiles.insert(profiles.end(), party.players.begin(), party.players.end());
    }
    for (const Seat& seat : seats_) {
        if (seat.owner == 0) profiles.push_back(seat.profile);
    }
    return profiles;
}

std::vector<Profile> Room::settled(PersonId id, const std::vector<Profile>& wishes) {
    const std::string_view kind = info_of(stage().mode).character_kind;
    std::vector<Profile> all = profiles_except(id);
    for (const Profile& seat_choice : wishes) {
        const bool on_offer = catalogue_.find_character(kind, seat_choice.character) != nullptr;
        all.push_back(
            {unique_name(seat_choice.name, all),
             on_offer ? seat_choice.character : least_worn(catalogue_.character_ids(kind), all, random_)});
    }
    return {all.end() - std::ssize(wishes), all.end()};
}

void Room::apply_seating() {
    std::vector<bool> filled(stage().seats);
    for (const Party& party : seating_.parties()) {
        for (std::size_t local = 0; local < party.seats.size(); ++local) {
            fill_seat(party.seats[local], &party, party.players[local]);
            filled[party.seats[local]] = true;
        }
        Member& member = attendees_.at(party.id).member;
        if (member.seats() != party.seats) announce(member, party.seats);
    }
    const bool bots_fill_in = settings_.bots && !settings_.bots_wait && info_of(stage().mode).has_teams;
    for (int index = 0; index < stage().seats; ++index) {
        const Seat& seat = seats_[index];
        if (filled[index]) continue;
        if (!bots_fill_in) {
            empty_seat(index);
        } else if (seat.owner == 0 && !seat.profile.name.empty()) {
            fill_seat(index, nullptr, Profile(seat.profile));
        } else {
            fill_seat(index, nullptr, settled(0, {{bot_name(index), seat.profile.character}}).front());
        }
    }
    roster_changed_ = true;
}

// In a team, taking over from a bot or handing over to one leaves the body where it is. So does standing up
// and sitting down again, which would otherwise be a short cut back to one's goal.
void Room::fill_seat(int index, const Party* party, const Profile& profile) {
    Seat& seat = seats_[index];
    const bool has_teams = info_of(stage().mode).has_teams;
    const PersonId owner = party ? party->id : 0;
    const std::optional<Vacancy> vacancy = std::exchange(seat.vacancy, std::nullopt);
    if (has_teams && vacancy && vacancy->left_by == owner && vacancy->phase_since == world().phase_since) {
        round_->world.players()[index] = vacancy->body;
    } else if (!world().players()[index].present || (!has_teams && seat.owner != owner)) {
        add_player(round_->world, stage(), index);
    }
    seat.owner = owner;
    seat.profile = profile;
    if (!has_teams || (party && !party->away)) {
        seat.bot.reset();
    } else if (!seat.bot) {
        seat.bot = make_bot(stage(), index, settings_.bots.value_or(Skill::normal), random_.next());
    }
}

void Room::empty_seat(int index) {
    const Player& body = world().players()[index];
    Seat& seat = seats_[index];
    seat = {.vacancy = body.present ? Vacancy{seat.owner, world().phase_since, body} : seat.vacancy};
    remove_player(round_->world, index);
}

void Room::let_bots_in_once_wanted() {
    if (!settings_.bots_wait) return;
    const bool all_watch = seating_.free_seats() == stage().seats;
    const auto presses = [](const Player& player) { return player.input != Input{}; };
    if (!all_watch && std::ranges::none_of(world().players(), presses)) return;
    settings_.bots_wait = false;
    apply_seating();
}

void Room::rotate_losers() {
    seating_.rotate(*std::exchange(losers_, std::nullopt));
    apply_seating();
}

void Room::unseat_idlers() {
    if (!seating_.anyone_waits()) return;
    for (auto& [id, attendee] : attendees_) {
        if (attendee.idle_ticks < settings_.idle_seconds * ticks_per_second || seating_.party(id).away)
            continue;
        attendee.idle_ticks = 0;
        choose_seat(id, SeatChoice::watch);
        send(attendee.member.guest(), Channel::control,
             encoded(ChatLine{.text = "You were idle, so your seat went to someone who was waiting."}));
        return;
    }
}

}  // namespace kickabout
