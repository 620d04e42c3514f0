add_executable(check-games check_games.cpp)
target_link_libraries(check-games PRIVATE kickabout_sim)
add_executable(record-games record_games.cpp)
target_link_libraries(record-games PRIVATE kickabout_test_support)
set_target_properties(check-games record-games PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests-bin)

kickabout_test(ledger_test SOURCES ledger_test.cpp LINK kickabout_formats kickabout_protocol)
target_compile_definitions(ledger_test PRIVATE DETERMINISM_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")

file(GLOB games CONFIGURE_DEPENDS games/*.txt)
add_test(NAME determinism.pinned_hashes COMMAND check-games ${games})
