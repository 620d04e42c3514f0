file(GLOB mode_sources CONFIGURE_DEPENDS modes/*.cpp)
kickabout_library(kickabout_bot SOURCES bot.cpp ${mode_sources} PUBLIC kickabout_sim)

# mode_bots.hpp includes every header in modes/, so that a bot need not be listed anywhere.
file(GLOB includes CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} modes/*.hpp)
list(TRANSFORM includes REPLACE ".+" "#include \"\\0\"")
list(JOIN includes "\n" includes)
file(CONFIGURE OUTPUT mode_bots.hpp CONTENT "${includes}\n" @ONLY)
target_include_directories(kickabout_bot PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
