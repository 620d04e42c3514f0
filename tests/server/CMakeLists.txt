kickabout_test(server_test
  SOURCES admission_test.cpp event_queue_test.cpp input_buffer_test.cpp isolation_test.cpp leases_test.cpp
          lobby_test.cpp lying_client_test.cpp names_test.cpp recording_test.cpp reload_test.cpp resume_test.cpp
          rooms_test.cpp session_table_test.cpp tick_allocations_test.cpp wrap_test.cpp
  LINK kickabout_allocations kickabout_test_support)

add_subdirectory(league)
add_subdirectory(ops)
add_subdirectory(room)
add_subdirectory(threads)
add_subdirectory(web)
