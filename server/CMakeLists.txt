add_subdirectory(commands)
add_subdirectory(events)
add_subdirectory(lobby)
add_subdirectory(room)
if(EMSCRIPTEN)
  return() # solo play needs no more
endif()

add_subdirectory(consumers)
add_subdirectory(host)
add_subdirectory(ops)
add_subdirectory(router)
add_subdirectory(web)

kickabout_program(kickabout-server main.cpp)
target_link_libraries(kickabout-server PRIVATE kickabout_ops)
