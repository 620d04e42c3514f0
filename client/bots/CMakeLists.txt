kickabout_program(kickabout-bots link_report.cpp main.cpp swarm.cpp)
kickabout_offer_headers(kickabout-bots PRIVATE)
target_link_libraries(kickabout-bots PRIVATE kickabout_session)
