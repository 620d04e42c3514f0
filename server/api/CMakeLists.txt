kickabout_library(kickabout_api
  SOURCES event_feed.cpp http_api.cpp metrics.cpp openapi.cpp
  PUBLIC kickabout_admin
  PRIVATE lib::prometheus nlohmann_json::nlohmann_json)
kickabout_optimise_lightly(kickabout_api)
