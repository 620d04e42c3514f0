kickabout_library(kickabout_hosting
  PUBLIC kickabout_session
  NATIVE local_server_native.cpp kickabout_service
  BROWSER local_server_browser.cpp kickabout_lobby)
