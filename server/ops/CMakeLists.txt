find_package(nlohmann_json CONFIG REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp CONFIG REQUIRED)
pkg_check_modules(HTTPLIB REQUIRED IMPORTED_TARGET cpp-httplib)
pkg_check_modules(PROMETHEUS REQUIRED IMPORTED_TARGET prometheus-cpp-core)

kickabout_library(kickabout_ops
  SOURCES
    admin/command_line.cpp admin/commands.cpp admin/console.cpp admin/listings.cpp admin/moderation.cpp
    config/config.cpp config/data_dir.cpp config/reload_report.cpp config/room_tables.cpp config/setting.cpp
    config/setting_list.cpp config/setup.cpp config/web_config.cpp
    store/bans.cpp store/best_times.cpp store/database.cpp store/results.cpp store/schema.cpp
    store/store_writer.cpp store/visitors.cpp
    backup.cpp http/metrics.cpp server_controls.cpp service.cpp
    admin/admin_client.cpp admin/admin_socket.cpp agones.cpp http/http_api.cpp http/http_listener.cpp
  PUBLIC kickabout_host
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::HTTPLIB PkgConfig::PROMETHEUS SQLiteCpp)
# Little of this is on the tick's path, and its libraries take far longer to optimise than to run.
target_compile_options(kickabout_ops PRIVATE -O1)
