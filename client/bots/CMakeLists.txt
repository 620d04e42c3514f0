kickabout_program(kickabout-bots main.cpp)
kickabout_offer_headers(kickabout-bots PRIVATE)
target_link_libraries(kickabout-bots PRIVATE kickabout_session)
