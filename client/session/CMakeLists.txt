kickabout_library(kickabout_session
  SOURCES client_flags.cpp prediction.cpp session.cpp smoother.cpp tick_clock.cpp trace.cpp visit.cpp
  PUBLIC kickabout_bot kickabout_net kickabout_protocol)
