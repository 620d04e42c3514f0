kickabout_library(kickabout_lobby
  SOURCES admission.cpp lobby.cpp lobby_admin.cpp lobby_requests.cpp lobby_sessions.cpp people.cpp room_list.cpp
          uploads.cpp
  PUBLIC kickabout_recording kickabout_room)
