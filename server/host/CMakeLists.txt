kickabout_library(kickabout_host
  SOURCES beacon.cpp game_port.cpp server.cpp
  PUBLIC kickabout_consumers kickabout_lobby kickabout_router kickabout_web)
