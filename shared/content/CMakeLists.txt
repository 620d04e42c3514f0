kickabout_library(kickabout_content
  SOURCES catalogue.cpp level_from_map.cpp rules_file.cpp
  PUBLIC kickabout_formats kickabout_sim
  PRIVATE kickabout_system)
