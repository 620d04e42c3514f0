kickabout_library(kickabout_lobby SOURCES lobby.cpp room_list.cpp PUBLIC kickabout_room)
