kickabout_library(kickabout_http
  SOURCES forwarding.cpp http_server.cpp
  PUBLIC kickabout_net
  PRIVATE Boost::headers)
# Or Asio's calls would give each error twice: as their result too.
target_compile_definitions(kickabout_http PUBLIC BOOST_ASIO_NO_DEPRECATED)
kickabout_optimise_lightly(kickabout_http)
