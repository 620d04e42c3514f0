kickabout_test(football_test
  SOURCES bots_test.cpp classic_test.cpp credit_test.cpp fixtures_test.cpp limits_test.cpp moves_test.cpp
          power_ups_test.cpp
  LINK kickabout_test_support)
