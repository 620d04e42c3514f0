kickabout_library(kickabout_replay
  SOURCES art.cpp columns.cpp folder_cap.cpp listing.cpp output.cpp recorder.cpp records.cpp segment.cpp replay.cpp setup.cpp
          title.cpp
  PUBLIC kickabout_content
  PRIVATE cereal::cereal lib::zstd ZLIB::ZLIB)
