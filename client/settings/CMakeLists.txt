kickabout_library(kickabout_settings
  SOURCES progress.cpp settings.cpp toml_edit.cpp
  PUBLIC kickabout_audio kickabout_input kickabout_protocol
  PRIVATE kickabout_formats tomlplusplus::tomlplusplus utf8::cpp)
