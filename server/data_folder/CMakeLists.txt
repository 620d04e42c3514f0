kickabout_library(kickabout_data_folder
  SOURCES backup.cpp data_folder.cpp restore.cpp
  PUBLIC kickabout_config kickabout_store)
kickabout_optimise_lightly(kickabout_data_folder)
