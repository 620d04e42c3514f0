kickabout_test(replay_test
  SOURCES art_store_test.cpp bad_file_test.cpp playback_test.cpp recorder_test.cpp sample_test.cpp title_test.cpp
  LINK kickabout_modes kickabout_playback kickabout_test_support)
target_compile_definitions(replay_test PRIVATE SAMPLE_REPLAYS="${CMAKE_CURRENT_SOURCE_DIR}/samples")
