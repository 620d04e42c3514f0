#pragma once

#include <functional>
#include <vector>

#include "shared/bot/bot.hpp"
#include "shared/content/catalogue.hpp"
#include "shared/sim/step.hpp"

namespace kickabout {

const Catalogue& shipped();

Stage football_stage(int team_size = 1);
Stage classic_stage();

// Every seat taken, and stepped on until play has begun and everyone has landed.
World world_in_play(const Stage& stage, Tick first_tick = 0);

void play(World& world, const Stage& stage, int ticks, const Inputs& inputs = {});

// Keys that change a few times a second, as a busy player's do.
void mash_keys(Inputs& inputs, const Stage& stage, Random& random);

// A bot in every seat.
class BotGame {
public:
    BotGame(const Stage& stage, Skill even_seats, Skill odd_seats, std::uint32_t seed);

    // Returns the inputs that it stepped with.
    Inputs tick();

    World world;

private:
    const Stage& stage_;
    std::vector<std::unique_ptr<Bot>> bots_;
};

}  // namespace kickabout
