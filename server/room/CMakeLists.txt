kickabout_library(kickabout_room
  SOURCES client_stream.cpp doors.cpp footage_buffer.cpp game.cpp goal_watch.cpp input_buffer.cpp lineup.cpp loading_wait.cpp
          kick_votes.cpp pause.cpp profiles.cpp
          quick_match.cpp replication.cpp room.cpp scoresheet.cpp seating.cpp snapshot_pacer.cpp snapshot_source.cpp
          steward.cpp
  PUBLIC kickabout_bot kickabout_events)
set_target_properties(kickabout_room PROPERTIES UNITY_BUILD_BATCH_SIZE 20)
