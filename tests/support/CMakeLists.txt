kickabout_library(kickabout_test_support
  SOURCES match_record.cpp random_messages.cpp stages.cpp test_network.cpp
  PUBLIC kickabout_lobby kickabout_session)
