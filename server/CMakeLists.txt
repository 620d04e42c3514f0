add_subdirectory(lobby)
add_subdirectory(host)
add_subdirectory(ops)
add_subdirectory(recording)
add_subdirectory(room)

add_executable(kickabout-server main.cpp)
target_link_libraries(kickabout-server PRIVATE kickabout_ops)
