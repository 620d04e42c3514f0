kickabout_library(kickabout_room
  SOURCES input_buffer.cpp profiles.cpp room.cpp snapshot_source.cpp
  PUBLIC kickabout_bot kickabout_content kickabout_net kickabout_protocol)
