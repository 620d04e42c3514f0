kickabout_library(kickabout_ops
  SOURCES
    admin/console.cpp admin/listings.cpp admin/membership.cpp admin/moderation.cpp admin/people.cpp
    config/config.cpp config/data_dir.cpp config/reload_report.cpp config/room_tables.cpp config/setting.cpp
    config/setting_list.cpp config/setup.cpp config/web_config.cpp
    backup.cpp how_to_join.cpp http/metrics.cpp league_feed.cpp links.cpp server_controls.cpp service.cpp
    data_folder.cpp league.cpp league_service.cpp restore.cpp staged_files.cpp
    store/database_copy.cpp store/record.cpp store/spool.cpp
    page_keys.cpp pages/html.cpp pages/league_pages.cpp pages/views.cpp result_text.cpp
    store/acts.cpp store/bans.cpp store/best_times.cpp store/database.cpp store/members.cpp store/mutes.cpp
    store/ratings.cpp store/results.cpp store/schema.cpp store/store.cpp store/store_writer.cpp store/visitors.cpp
    # Those that read the JSON and HTTP libraries come last, so that only one batch has to.
    admin/admin_client.cpp admin/admin_socket.cpp admin/commands.cpp admin/queries.cpp agones.cpp
    api/csv.cpp api/event_feed.cpp api/json.cpp api/openapi.cpp api/routes.cpp http/http_api.cpp http/http_listener.cpp
    store/cup_json.cpp store/cups.cpp store/record_json.cpp webhook/discord.cpp webhook/receiver.cpp
    webhook/webhook.cpp webhook/certificates.cpp
  PUBLIC kickabout_host SQLiteCpp
  PRIVATE nlohmann_json::nlohmann_json lib::httplib lib::prometheus OpenSSL::SSL SQLite::SQLite3)
target_compile_definitions(kickabout_ops PRIVATE KICKABOUT_VERSION="${PROJECT_VERSION}")
set_target_properties(kickabout_ops PROPERTIES UNITY_BUILD_BATCH_SIZE 22)
# Little of this is on the tick's path, and its libraries take far longer to optimise than to run.
kickabout_optimise_lightly(kickabout_ops)
