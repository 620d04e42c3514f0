add_subdirectory(consumers)
add_subdirectory(events)
add_subdirectory(host)
add_subdirectory(lobby)
add_subdirectory(ops)
add_subdirectory(room)

add_executable(kickabout-server main.cpp)
target_link_libraries(kickabout-server PRIVATE kickabout_ops)
