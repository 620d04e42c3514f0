#pragma once

#include <string>
#include <vector>

#include "shared/protocol/messages.hpp"
#include "shared/sim/random.hpp"

namespace kickabout {

// The name itself if nobody else has it, or else with a number after it.
std::string unique_name(const std::string& seat_choice, const std::vector<Profile>& others);

// One of the characters that are least in use, or nothing if there are none.
std::string least_worn(std::vector<std::string> characters, const std::vector<Profile>& others,
                       Random& random);

std::string bot_name(int seat);

}  // namespace kickabout
