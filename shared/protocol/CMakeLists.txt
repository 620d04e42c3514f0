kickabout_library(kickabout_protocol
  SOURCES codec.cpp world_codec.cpp
  PUBLIC kickabout_league kickabout_sim kickabout_system
  PRIVATE cereal::cereal)
