kickabout_library(kickabout_sim
  SOURCES ball_heap.cpp ball_motion.cpp level.cpp player_motion.cpp step.cpp terrain.cpp world_fields.cpp
          modes/ball_pit.cpp modes/castle.cpp modes/clubhouse.cpp modes/football.cpp modes/football_kicks.cpp modes/modes.cpp)
