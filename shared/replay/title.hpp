#pragma once

#include "shared/protocol/room_messages.hpp"
#include "shared/sim/world.hpp"

namespace kickabout::replay {

// Follows a recording, to give it a title such as "Ann 3 - 2 Bob".
class Title {
public:
    explicit Title(std::string map_title) : place_(std::move(map_title)) {}

    // The roster must have an entry for each seat.
    void watch(const World& world, const Roster& roster);
    const std::string& text() const { return text_.empty() ? place_ : text_; }

private:
    // Returns the seats' names in the form that `replay_title` wants.
    std::vector<std::string> names_for(const World& world) const;

    std::string place_, text_;
    std::vector<std::string> names_;  // These name each seat's last holder.
    std::array<std::string, 2> team_names_;
    Phase phase_ = Phase::warmup;
    bool settled_ = false;
};

}  // namespace kickabout::replay
