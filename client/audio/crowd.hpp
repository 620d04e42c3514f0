#pragma once

#include "client/audio/sound.hpp"

namespace kickabout {

// How loud a crowd is after some seconds in a mood. It rises quickly, and settles slowly.
CrowdLevels crowd_after(const CrowdLevels& before, const CrowdLevels& mood, double seconds);

}  // namespace kickabout
