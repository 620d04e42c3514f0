file(GLOB mode_sources CONFIGURE_DEPENDS modes/*.cpp)

kickabout_library(kickabout_sim
  SOURCES ball_heap.cpp ball_motion.cpp fixtures.cpp level.cpp player_motion.cpp step.cpp terrain.cpp world_fields.cpp
          ${mode_sources})
