#pragma once

#include "server/room/saved_room.hpp"
#include "shared/bot/bot.hpp"
#include "shared/content/catalogue.hpp"

namespace kickabout {

// Who is in each seat, person or bot. Keeps a world's bodies in step with a seating.
class Lineup {
public:
    struct Seat {
        PersonId owner = 0;  // It is 0 for a bot's own seat, or an empty one.
        int local_player = 0;
        Profile profile;
        std::unique_ptr<Bot> bot;  // A substitute also plays while the owner is away.

        bool empty() const { return owner == 0 && !bot; }
    };

    struct Context {
        World& world;
        const Stage& stage;
        const Catalogue& catalogue;
        Random& random;
        std::optional<Skill> bots;
        bool bots_fill_in = false;
    };

    const std::vector<Seat>& seats() const { return seats_; }
    // Gives the profiles of the bots, and of everyone in the room but that member.
    std::vector<Profile> profiles_except(PersonId id, const Seating& seating) const;

    // Lets go of all that belongs to the old stage. Call `follow` next.
    void begin_round(int seats);
    std::vector<SavedSeat> saved() const;
    // Call `follow` next.
    void restore(const std::vector<SavedSeat>& saved);
    void follow(const Seating& seating, const Context& context);
    void add_bots_inputs(const World& world, Inputs& inputs);

private:
    // A record of a seat that was given up, and has stood empty since.
    struct Vacancy {
        PersonId left_by = 0;
        Tick phase_since = 0;
        Player body;
    };

    void fill(int index, const Member* member, Profile profile, const Context& context);
    void vacate(int index, World& world);

    std::vector<Seat> seats_;
    std::vector<std::optional<Vacancy>> vacancies_;
};

}  // namespace kickabout
