kickabout_library(kickabout_net
  SOURCES address.cpp connect_gate.cpp datagram_screen.cpp discovery.cpp enet_transport.cpp faulty_relay.cpp
          keys.cpp noise.cpp message_cipher.cpp secure_transport.cpp udp_socket.cpp
  PUBLIC kickabout_protocol kickabout_system
  PRIVATE PkgConfig::ENET PkgConfig::SODIUM)
