kickabout_library(kickabout_net
  SOURCES address.cpp datagram_screen.cpp enet_transport.cpp faulty_relay.cpp memory_network.cpp
  PUBLIC kickabout_system
  PRIVATE PkgConfig::ENET)
