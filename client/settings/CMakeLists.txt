find_package(tomlplusplus CONFIG REQUIRED)

kickabout_library(kickabout_settings
  SOURCES settings.cpp
  PUBLIC kickabout_audio kickabout_input kickabout_protocol
  PRIVATE kickabout_formats tomlplusplus::tomlplusplus)
