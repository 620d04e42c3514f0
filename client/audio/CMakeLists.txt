kickabout_library(kickabout_audio
  SOURCES announcer.cpp audio.cpp crowd.cpp director.cpp earshot.cpp mixer.cpp mode_sounds.cpp throttle.cpp
  PUBLIC kickabout_frame
  PRIVATE kickabout_content SDL2::SDL2 SDL2_mixer::SDL2_mixer)
