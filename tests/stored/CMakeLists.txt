kickabout_test(stored_test SOURCES stored_test.cpp LINK kickabout_service kickabout_session kickabout_settings)
target_compile_definitions(stored_test PRIVATE STORED_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}")
