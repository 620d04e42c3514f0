kickabout_library(kickabout_bot SOURCES bot.cpp castle_bot.cpp football_bot.cpp idlers.cpp PUBLIC kickabout_sim)
