kickabout_library(kickabout_lobby SOURCES lobby.cpp room_list.cpp uploads.cpp PUBLIC kickabout_room)
