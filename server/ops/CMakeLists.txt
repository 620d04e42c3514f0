kickabout_library(kickabout_ops
  SOURCES
    admin/command_line.cpp admin/commands.cpp admin/console.cpp admin/listings.cpp admin/moderation.cpp
    config/config.cpp config/data_dir.cpp config/reload_report.cpp config/room_tables.cpp config/setting.cpp
    config/setting_list.cpp config/setup.cpp config/web_config.cpp
    store/bans.cpp store/best_times.cpp store/database.cpp store/results.cpp store/schema.cpp
    store/store_writer.cpp store/visitors.cpp
    backup.cpp how_to_join.cpp http/metrics.cpp server_controls.cpp service.cpp
    admin/admin_client.cpp admin/admin_socket.cpp agones.cpp http/http_api.cpp http/http_listener.cpp
  PUBLIC kickabout_host SQLiteCpp
  PRIVATE nlohmann_json::nlohmann_json lib::httplib lib::prometheus SQLite::SQLite3)
# Little of this is on the tick's path, and its libraries take far longer to optimise than to run.
kickabout_optimise_lightly(kickabout_ops)
