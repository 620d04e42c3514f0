#pragma once

#include <memory>

#include "shared/sim/skill.hpp"
#include "shared/sim/stage.hpp"
#include "shared/sim/world.hpp"

namespace kickabout {

// A computer player. It presses the same keys as a person and sees no more than one would.
class Bot {
public:
    virtual ~Bot() = default;
    // Call once a tick.
    virtual Input think(const World& world) = 0;
};

// The stage must outlive the bot.
std::unique_ptr<Bot> make_bot(const Stage& stage, int seat, Skill skill, std::uint32_t seed);

}  // namespace kickabout
