kickabout_library(kickabout_test_support
  SOURCES match_record.cpp random_messages.cpp recorded_game.cpp stages.cpp test_network.cpp
  PUBLIC kickabout_lobby kickabout_session)

# Replaces operator new in whatever links it.
add_library(kickabout_allocations OBJECT allocations.cpp)
target_include_directories(kickabout_allocations PRIVATE ${PROJECT_SOURCE_DIR})
