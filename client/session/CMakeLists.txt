kickabout_library(kickabout_session
  SOURCES art_cache.cpp chat.cpp client_flags.cpp dialler.cpp downloader.cpp known_servers.cpp watchdog.cpp
          prediction.cpp room_tracker.cpp session.cpp tick_clock.cpp trace.cpp replica.cpp
  PUBLIC kickabout_bot kickabout_content kickabout_frame kickabout_net kickabout_protocol)
