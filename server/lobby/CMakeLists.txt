kickabout_library(kickabout_lobby
  SOURCES admission.cpp art_reader.cpp capacity.cpp lobby.cpp logins.cpp matchmaker.cpp requests.cpp
          room_reports.cpp room_table.cpp session_table.cpp sessions.cpp uploads.cpp
  PUBLIC kickabout_net kickabout_room)
