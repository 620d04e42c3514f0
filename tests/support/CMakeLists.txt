kickabout_library(kickabout_test_support
  SOURCES match_record.cpp stages.cpp
  PUBLIC kickabout_lobby kickabout_session)
