#pragma once

#include "shared/sim/events.hpp"
#include "shared/sim/stage.hpp"
#include "shared/sim/world.hpp"

namespace kickabout {

// A prediction does all that the authority does except referee: it awards no goal and ends no match.
// An authority that is holding the kick-off begins none either.
enum class Role { authority, holding_kick_off, prediction };

// Returns an empty world for the stage. A world and its stage always go together.
World new_world(const Stage& stage, Tick tick = 0, std::uint32_t seed = 0);

void add_player(World& world, const Stage& stage, int seat);
void remove_player(World& world, int seat);

// These call ModeBase's members of the same names, for whichever mode the world is in.
std::optional<int> exit_of(const World& world, const Stage& stage, int seat);
bool stage_is_done(const World& world, const Stage& stage);
Outcome outcome_of(const World& world, const Stage& stage, int seat);
void forfeit(World& world, const Stage& stage, Team team);
Standing standing_of(const World& world, const Stage& stage);
void resume(World& world, const Stage& stage, const Standing& standing);
void carry_over(const World& from, World& to);

// Runs exactly one tick, bit for bit the same on every machine. Allocates nothing.
Events step(World& world, const Inputs& inputs, const Stage& stage, Role role = Role::authority);

}  // namespace kickabout
