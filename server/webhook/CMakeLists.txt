kickabout_library(kickabout_webhook
  SOURCES discord.cpp receiver.cpp webhook.cpp
  PUBLIC kickabout_pages
  PRIVATE Boost::headers OpenSSL::SSL nlohmann_json::nlohmann_json)
target_compile_definitions(kickabout_webhook PRIVATE KICKABOUT_VERSION="${PROJECT_VERSION}")
kickabout_optimise_lightly(kickabout_webhook)
