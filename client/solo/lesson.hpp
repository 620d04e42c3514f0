#pragma once

#include "client/solo/solo_game.hpp"

namespace kickabout {

// Makes a minute's lesson for a beginner. It teaches one move at a time, each until it has been done.
std::unique_ptr<SoloGame> make_lesson(const Entrants& entrants);

}  // namespace kickabout
