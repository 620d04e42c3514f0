kickabout_library(kickabout_lobby
  SOURCES admission.cpp art_reader.cpp capacity.cpp club.cpp command_arguments.cpp command_desk.cpp cup_commands.cpp
          cup_runner.cpp kept_rooms.cpp lobby.cpp logins.cpp matchmaker.cpp requests.cpp room_commands.cpp room_reports.cpp
          room_opener.cpp room_table.cpp session_table.cpp sessions.cpp thread_team.cpp uploads.cpp
  PUBLIC kickabout_commands kickabout_net kickabout_room)
set_target_properties(kickabout_lobby PROPERTIES UNITY_BUILD_BATCH_SIZE 24)
