kickabout_library(kickabout_config
  SOURCES config.cpp data_dir.cpp reload_report.cpp room_tables.cpp setting.cpp setting_list.cpp setup.cpp
          web_config.cpp webhook_config.cpp
  PUBLIC kickabout_lobby kickabout_web)
kickabout_optimise_lightly(kickabout_config)
