#pragma once

#include "client/solo/solo_game.hpp"

namespace kickabout {

// A minute's first steps: one move at a time, each until it has been done.
std::unique_ptr<SoloGame> make_lesson(const Entrants& entrants);

}  // namespace kickabout
