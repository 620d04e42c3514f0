#pragma once

#include "client/session/autopilot.hpp"

namespace kickabout {

// A cheap pilot for large loads. In a team game it only chases the ball and swings at it, which changes keys
// about as often as a bot does.
class LightPilot final : public Autopilot {
public:
    explicit LightPilot(std::uint32_t seed) : Autopilot(seed), random_{seed} {}

    Input input_for(const Replica& replica, int local_player) override;

private:
    Random random_;
};

}  // namespace kickabout
