kickabout_library(kickabout_league SOURCES bracket.cpp rating.cpp)
