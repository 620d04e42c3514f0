kickabout_library(kickabout_bot SOURCES bot.cpp football_bot.cpp PUBLIC kickabout_sim)
