kickabout_test(session_test
  SOURCES costly_stage_test.cpp light_bots_test.cpp rejoin_test.cpp snapshots_test.cpp
  LINK kickabout_test_support)
