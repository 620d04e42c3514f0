kickabout_library(kickabout_input SOURCES keyboard.cpp PUBLIC SDL2::SDL2)
