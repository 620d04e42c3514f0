add_executable(kickabout
  app.cpp bot_match.cpp connection.cpp game_flags.cpp list_servers.cpp main.cpp
  play.cpp shell.cpp status_line.cpp title.cpp viewer.cpp
  pages/front.cpp pages/hosting.cpp pages/join.cpp pages/keys.cpp pages/pause.cpp pages/players.cpp
  pages/replays.cpp pages/room_form.cpp pages/rooms.cpp pages/scoreboard.cpp pages/failure.cpp
  pages/settings.cpp)
kickabout_offer_headers(kickabout PRIVATE)
target_link_libraries(kickabout PRIVATE
  kickabout_hosting kickabout_inspect kickabout_playback kickabout_settings kickabout_ui nlohmann_json::nlohmann_json)
set_target_properties(kickabout PROPERTIES UNITY_BUILD_BATCH_SIZE 12)
