kickabout_library(kickabout_system
  SOURCES files.cpp interfaces_linux.cpp log.cpp name_key.cpp platform_linux.cpp program.cpp text.cpp worker.cpp
  PUBLIC fmt::fmt Threads::Threads
  PRIVATE CLI11::CLI11 ICU::i18n ICU::uc spdlog::spdlog utf8cpp)
# CLI11 runs once and takes far longer to optimise than to run.
set_source_files_properties(program.cpp PROPERTIES
  COMPILE_OPTIONS -O0 COMPILE_DEFINITIONS KICKABOUT_VERSION="${PROJECT_VERSION}")
