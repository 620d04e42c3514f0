kickabout_library(kickabout_hosting
  PUBLIC kickabout_session
  NATIVE hosted_league.cpp local_server_native.cpp kickabout_ops
  BROWSER local_server_browser.cpp kickabout_lobby)
