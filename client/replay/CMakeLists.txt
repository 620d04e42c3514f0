kickabout_library(kickabout_playback
  SOURCES playback.cpp
  PUBLIC kickabout_replay kickabout_session
  NATIVE export.cpp match_recording.cpp)
