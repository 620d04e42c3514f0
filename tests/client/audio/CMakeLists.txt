kickabout_test(audio_test
  SOURCES director_test.cpp mixer_test.cpp
  LINK kickabout_modes kickabout_test_support SDL2::SDL2)

# Makes the recordings on which tests/e2e/test_hearing.py tries the kick counter.
add_executable(record-sounds record_sounds.cpp)
target_link_libraries(record-sounds PRIVATE kickabout_audio SDL2::SDL2)
set_target_properties(record-sounds PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests-bin)
