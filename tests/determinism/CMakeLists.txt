add_executable(check-games check_games.cpp)
target_link_libraries(check-games PRIVATE kickabout_sim)
add_executable(record-games record_games.cpp)
target_link_libraries(record-games PRIVATE kickabout_test_support)
set_target_properties(check-games record-games PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests-bin)

file(GLOB games CONFIGURE_DEPENDS games/*.txt)
add_test(NAME determinism.pinned_hashes COMMAND check-games ${games})
