kickabout_library(kickabout_playback
  SOURCES match_recording.cpp playback.cpp
  PUBLIC kickabout_replay kickabout_session)
