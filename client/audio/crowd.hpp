#pragma once

#include "client/audio/sound.hpp"
#include "client/frame/frame.hpp"

namespace kickabout {

// How loud a football crowd is. It rises quickly as the ball nears a goal, and settles slowly.
CrowdLevels crowd_after(const CrowdLevels& before, const Frame& frame);

}  // namespace kickabout
