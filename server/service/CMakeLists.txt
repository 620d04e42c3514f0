kickabout_library(kickabout_service
  SOURCES agones.cpp how_to_join.cpp league.cpp league_service.cpp server_controls.cpp service.cpp
          upgrade.cpp
  PUBLIC kickabout_api kickabout_host kickabout_saves kickabout_webhook
  PRIVATE lib::httplib nlohmann_json::nlohmann_json)
kickabout_optimise_lightly(kickabout_service)
