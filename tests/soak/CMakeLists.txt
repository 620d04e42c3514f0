add_executable(kickabout-soak crowd.cpp main.cpp soak.cpp witness.cpp)
target_link_libraries(kickabout-soak PRIVATE kickabout_allocations kickabout_test_support)
set_target_properties(kickabout-soak PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests-bin)

add_test(NAME soak COMMAND kickabout-soak 0.25)
set_tests_properties(soak PROPERTIES TIMEOUT 240)
