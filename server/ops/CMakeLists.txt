kickabout_library(kickabout_ops SOURCES server.cpp PUBLIC kickabout_lobby)
