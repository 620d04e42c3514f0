kickabout_library(kickabout_web
  SOURCES browser.cpp browsers.cpp data_channel.cpp dtls.cpp file_server.cpp forwarding.cpp origin_lookup.cpp
          page_desk.cpp rtc_port.cpp sctp.cpp sdp.cpp site.cpp stun.cpp web_port.cpp
  PUBLIC kickabout_net
  PRIVATE Boost::headers OpenSSL::SSL lib::usrsctp)
# Or Asio's calls would give each error twice: as their result too.
target_compile_definitions(kickabout_web PRIVATE BOOST_ASIO_NO_DEPRECATED)
# The kernel does most of the work here, and Beast takes twice as long at -O2.
kickabout_optimise_lightly(kickabout_web)
# Without this, under MinGW usrsctp.h makes macros of the integer types' names.
target_compile_definitions(kickabout_web PRIVATE "SCTP_STDINT_INCLUDE=<stdint.h>")
