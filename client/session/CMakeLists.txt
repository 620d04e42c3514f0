kickabout_library(kickabout_session
  SOURCES art_cache.cpp chat.cpp client_flags.cpp dialler.cpp downloader.cpp known_servers.cpp patience.cpp
          prediction.cpp session.cpp smoother.cpp tick_clock.cpp trace.cpp visit.cpp
  PUBLIC kickabout_bot kickabout_content kickabout_net kickabout_protocol)
