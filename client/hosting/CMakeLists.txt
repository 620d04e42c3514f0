kickabout_library(kickabout_hosting
  SOURCES local_server.cpp
  PUBLIC kickabout_content kickabout_net
  PRIVATE kickabout_host)
