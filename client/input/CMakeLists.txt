kickabout_library(kickabout_input
  SOURCES controls.cpp couch.cpp gamepads.cpp keyboard.cpp touch_layout.cpp touch_pad.cpp
  PUBLIC kickabout_formats kickabout_frame kickabout_sim SDL2::SDL2)
