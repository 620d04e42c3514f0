kickabout_library(kickabout_protocol
  SOURCES codec.cpp command_fields.cpp command_line.cpp notice.cpp world_codec.cpp
  PUBLIC kickabout_league kickabout_sim kickabout_system
  PRIVATE cereal::cereal)
