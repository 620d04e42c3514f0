find_package(benchmark CONFIG REQUIRED)

add_executable(kickabout-bench matches.cpp step.cpp ../support/allocations.cpp)
target_link_libraries(kickabout-bench PRIVATE kickabout_test_support benchmark::benchmark_main)
