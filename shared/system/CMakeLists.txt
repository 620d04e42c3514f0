kickabout_library(kickabout_system
  SOURCES files.cpp program.cpp text.cpp
  PUBLIC fmt::fmt
  PRIVATE CLI11::CLI11 FastFloat::fast_float utf8cpp
  NATIVE compression_native.cpp folders_linux.cpp interfaces_linux.cpp log_native.cpp name_key_native.cpp
         platform_linux.cpp worker_native.cpp
         ICU::i18n ICU::uc PkgConfig::ZSTD spdlog::spdlog Threads::Threads ZLIB::ZLIB
  BROWSER compression_browser.cpp folders_browser.cpp log_browser.cpp name_key_browser.cpp worker_browser.cpp)
set_source_files_properties(program.cpp PROPERTIES COMPILE_DEFINITIONS KICKABOUT_VERSION="${PROJECT_VERSION}")
# CLI11 runs once and takes far longer to optimise than to run. In a browser, its size matters more.
if(NOT EMSCRIPTEN)
  set_source_files_properties(program.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()
