#include "server/room/lineup.hpp"

#include <utility>

#include "server/room/profiles.hpp"
#include "shared/sim/step.hpp"

namespace kickabout {

std::vector<Profile> Lineup::profiles_except(PersonId id, const Seating& seating) const {
    std::vector<Profile> profiles;
    for (const Member& member : seating.members()) {
        if (member.id != id) profiles.insert(profiles.end(), member.players.begin(), member.players.end());
    }
    for (const Seat& seat : seats_) {
        if (seat.owner == 0) profiles.push_back(seat.profile);
    }
    return profiles;
}

void Lineup::begin_round(int seats) {
    seats_.resize(seats);
    for (Seat& seat : seats_) seat.bot.reset();
    vacancies_.assign(seats, std::nullopt);
}

std::vector<SavedSeat> Lineup::saved() const {
    std::vector<SavedSeat> all(seats_.size());
    std::ranges::transform(seats_, all.begin(), [](const Seat& seat) {
        return SavedSeat{seat.owner, seat.profile};
    });
    return all;
}

void Lineup::restore(const std::vector<SavedSeat>& saved) {
    for (std::size_t index = 0; index < std::min(saved.size(), seats_.size()); ++index)
        seats_[index] = {.owner = saved[index].owner, .profile = saved[index].profile};
}

void Lineup::follow(const Seating& seating, const Context& context) {
    std::vector<bool> filled(seats_.size());
    for (const Member& member : seating.members()) {
        for (int local = 0; local < std::ssize(member.seats); ++local) {
            const int index = member.seats[local];
            fill(index, &member, member.players[local], context);
            seats_[index].local_player = local;
            filled[index] = true;
        }
    }
    for (int index = 0; index < std::ssize(seats_); ++index) {
        const Seat& seat = seats_[index];
        if (filled[index]) continue;
        if (!context.bots_fill_in) {
            vacate(index, context.world);
        } else if (seat.owner == 0 && !seat.profile.name.empty()) {
            fill(index, nullptr, seat.profile, context);
        } else {
            const auto bot =
                profiles_to_show({{bot_name(index), seat.profile.character}}, profiles_except(0, seating),
                                 context.stage.mode, context.catalogue, context.random);
            fill(index, nullptr, bot.front(), context);
        }
    }
}

// In a team, taking over from a bot or handing over to one leaves the body where it is. So does standing up
// and sitting down again, which would otherwise be a short cut back to one's goal.
void Lineup::fill(int index, const Member* member, Profile profile, const Context& context) {
    Seat& seat = seats_[index];
    World& world = context.world;
    const bool has_teams = info_of(context.stage.mode).has_teams;
    const PersonId owner = member ? member->id : 0;
    const std::optional<Vacancy> vacancy = std::exchange(vacancies_[index], std::nullopt);
    if (has_teams && vacancy && vacancy->left_by == owner && vacancy->phase_since == world.phase_since) {
        world.players()[index] = vacancy->body;
    } else if (!world.players()[index].present || (!has_teams && seat.owner != owner)) {
        add_player(world, context.stage, index);
    }
    seat.owner = owner;
    seat.local_player = 0;
    seat.profile = std::move(profile);
    if (!has_teams || (member && !member->away)) {
        seat.bot.reset();
    } else if (!seat.bot) {
        seat.bot =
            make_bot(context.stage, index, context.bots.value_or(Skill::normal), context.random.next());
    }
}

void Lineup::vacate(int index, World& world) {
    const Player& body = world.players()[index];
    if (body.present) vacancies_[index] = {seats_[index].owner, world.phase_since, body};
    seats_[index] = {};
    remove_player(world, index);
}

void Lineup::add_bots_inputs(const World& world, Inputs& inputs) {
    for (std::size_t index = 0; index < seats_.size(); ++index) {
        if (seats_[index].bot) inputs[index] = seats_[index].bot->think(world);
    }
}

}  // namespace kickabout
