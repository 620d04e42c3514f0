add_executable(kickabout-bots link_report.cpp main.cpp swarm.cpp)
target_link_libraries(kickabout-bots PRIVATE kickabout_session)
