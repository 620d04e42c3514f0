kickabout_library(kickabout_room
  SOURCES input_buffer.cpp member.cpp profiles.cpp room.cpp room_rounds.cpp room_seats.cpp seating.cpp
          snapshot_pacer.cpp snapshot_source.cpp
  PUBLIC kickabout_bot kickabout_content kickabout_net kickabout_protocol)
