kickabout_library(kickabout_app
  SOURCES app.cpp bot_match.cpp connection.cpp destination.cpp game_flags.cpp list_servers.cpp play.cpp shell.cpp
          status_line.cpp title.cpp viewer.cpp
          pages/failure.cpp pages/front.cpp pages/hosting.cpp pages/join.cpp pages/keys.cpp pages/pause.cpp
          pages/players.cpp pages/replays.cpp pages/room_form.cpp pages/rooms.cpp pages/scoreboard.cpp
          pages/settings.cpp
  PUBLIC kickabout_hosting kickabout_modes kickabout_playback kickabout_settings kickabout_ui
  PRIVATE nlohmann_json::nlohmann_json)
set_target_properties(kickabout_app PROPERTIES UNITY_BUILD_BATCH_SIZE 12)

add_executable(kickabout main.cpp)
target_link_libraries(kickabout PRIVATE kickabout_app kickabout_inspect)
