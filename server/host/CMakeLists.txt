kickabout_library(kickabout_host SOURCES beacon.cpp server.cpp PUBLIC kickabout_consumers kickabout_lobby)
