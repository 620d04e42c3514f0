kickabout_library(kickabout_input
  SOURCES controls.cpp couch.cpp gamepads.cpp keyboard.cpp
  PUBLIC kickabout_sim SDL2::SDL2)
