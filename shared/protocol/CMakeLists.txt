kickabout_library(kickabout_protocol
  SOURCES codec.cpp text.cpp world_codec.cpp
  PUBLIC kickabout_sim
  PRIVATE cereal::cereal PkgConfig::ZSTD utf8cpp)
