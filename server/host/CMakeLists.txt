kickabout_library(kickabout_host SOURCES server.cpp PUBLIC kickabout_lobby)
