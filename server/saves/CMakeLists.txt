kickabout_library(kickabout_saves
  SOURCES save_file.cpp save_format.cpp save_writer.cpp
  PUBLIC kickabout_lobby kickabout_store
  PRIVATE SQLite::SQLite3 ZLIB::ZLIB nlohmann_json::nlohmann_json)
