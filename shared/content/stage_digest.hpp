#pragma once

#include <string>

#include "shared/sim/stage.hpp"

// These short hashes tell one version of a map or of a rules file from another. They cover only what changes
// play, not pictures or comments. They are stored, so they must come out the same in every release.
namespace kickabout {

std::string map_digest(const Stage& stage);
std::string rules_digest(const Stage& stage);

}  // namespace kickabout
