kickabout_test(client_test
  SOURCES keyboard_test.cpp netcode_test.cpp scene_test.cpp
  LINK kickabout_input kickabout_render kickabout_test_support)
