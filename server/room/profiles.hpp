#pragma once

#include <string>
#include <vector>

#include "shared/protocol/messages.hpp"
#include "shared/sim/random.hpp"

namespace kickabout {

// The profile that a player gets in a room: a name that nobody else there has, and the character they
// asked for if it is on offer, otherwise one that is least in use.
Profile settle_profile(const Profile& wish, const std::vector<Profile>& others,
                       const std::vector<std::string>& characters, Random& random);

std::string bot_name(int seat);

}  // namespace kickabout
