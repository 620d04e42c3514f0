cmake_minimum_required(VERSION 3.22)
project(Kickabout VERSION 0.1.0 LANGUAGES C CXX)

option(KICKABOUT_CLIENT "Build the game client, which needs SDL" ON)
option(KICKABOUT_TESTS "Build the tests and benchmarks" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Headers are most of the work for both the compiler and clang-tidy, so each target reads them once.
option(CMAKE_UNITY_BUILD "Compile a target's sources together" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(shared/compilers.cmake)
include(shared/layers.cmake)
include(assets/data.cmake)

# What differs between the two editions is a NAME_native.cpp and a NAME_browser.cpp behind one NAME.hpp.
if(EMSCRIPTEN)
  set(KICKABOUT_EDITION browser)
  include(client/web/libraries.cmake)
  add_subdirectory(shared)
  add_subdirectory(server)
  add_subdirectory(client)
  return()
endif()
set(KICKABOUT_EDITION native)

set(KICKABOUT_LIBRARIES shared/libraries.cmake CACHE STRING "The file that finds the libraries")
include(${KICKABOUT_LIBRARIES})

add_subdirectory(shared)
add_subdirectory(server)
add_subdirectory(client)

add_subdirectory(shared/deploy)
add_subdirectory(server/deploy)
if(KICKABOUT_CLIENT)
  add_subdirectory(client/deploy)
  include(shared/deploy/packages.cmake)
endif()

if(KICKABOUT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
