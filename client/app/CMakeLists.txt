add_executable(kickabout game.cpp list_servers.cpp local_server.cpp main.cpp)
target_link_libraries(kickabout PRIVATE kickabout_input kickabout_inspect kickabout_host kickabout_render
  nlohmann_json::nlohmann_json)
