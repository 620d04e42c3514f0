kickabout_library(kickabout_admin
  SOURCES admin_client.cpp command_runner.cpp console.cpp league_commands.cpp queries.cpp
  PUBLIC kickabout_data_folder kickabout_pages
  PRIVATE lib::httplib nlohmann_json::nlohmann_json)
kickabout_optimise_lightly(kickabout_admin)
