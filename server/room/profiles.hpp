#pragma once

#include "shared/content/catalogue.hpp"
#include "shared/protocol/messages.hpp"
#include "shared/sim/random.hpp"

namespace kickabout {

// How a room shows these players beside `others`. A name that is taken gets a number after it, and a
// character that is not on offer in that mode becomes one of those least in use.
std::vector<Profile> profiles_to_show(const std::vector<Profile>& asked_for, std::vector<Profile> others,
                                      Mode mode, const Catalogue& catalogue, Random& random);

std::string bot_name(int seat);

}  // namespace kickabout
