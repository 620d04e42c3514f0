kickabout_test(league_test
  SOURCES bracket_test.cpp club_test.cpp command_test.cpp cup_test.cpp owned_room_test.cpp rating_test.cpp
  LINK kickabout_test_support)
