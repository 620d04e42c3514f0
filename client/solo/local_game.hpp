#pragma once

#include <functional>

#include "client/frame/frame.hpp"
#include "shared/bot/bot.hpp"
#include "shared/content/catalogue.hpp"
#include "shared/sim/step.hpp"

namespace kickabout {

// A world with no server, for what is scripted, must restart at once, or is only looked at.
class LocalGame {
public:
    // `adjust` may change the stage first. Throws if the catalogue lacks the stage.
    LocalGame(const Catalogue& catalogue, const StageChoice& choice,
              const std::function<void(Stage&)>& adjust = {});
    LocalGame(const LocalGame&) = delete;

    void seat_player(int seat, const Profile& profile);
    // With no bot, the seat's inputs are left to `step`'s caller.
    void seat_computer(int seat, const Profile& profile, std::unique_ptr<Bot> bot);

    // The bots add their own inputs. Returns the tick's events.
    Events step(Inputs inputs, Role role);
    // Lets that much time pass. It calls `tick` for each tick, and `tick` should call `step`.
    Frame advance(double seconds, const std::function<void()>& tick);

    const std::string& map() const { return map_; }
    const Stage& stage() const { return stage_; }
    World& world() { return world_; }
    const World& world() const { return world_; }
    const std::vector<int>& own_seats() const { return own_seats_; }

private:
    std::string map_;
    Stage stage_;
    World previous_, world_;
    std::array<std::unique_ptr<Bot>, max_room_seats> bots_;
    Roster roster_;
    std::vector<int> own_seats_;
    Smoother positions_;
    std::vector<Event> events_;
    double fraction_ = 0;
};

// Makes a match of hard bots, two a side, at the kick-off.
std::unique_ptr<LocalGame> exhibition_match(const Catalogue& catalogue);

// Keeps the profile's character if the mode has it, and otherwise picks one that the mode has.
Profile with_a_character(Profile profile, Mode mode, const Catalogue& catalogue, int choice = 0);

// Picks a footballer that nobody in `team` plays as, if there is any.
std::string opponent_for(const std::vector<Profile>& team, const Catalogue& catalogue, int choice);

}  // namespace kickabout
