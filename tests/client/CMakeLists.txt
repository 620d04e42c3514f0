kickabout_test(client_test
  SOURCES download_test.cpp keyboard_test.cpp known_servers_test.cpp netcode_test.cpp scene_test.cpp
  LINK kickabout_input kickabout_render kickabout_test_support)
