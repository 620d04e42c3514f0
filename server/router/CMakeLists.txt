kickabout_library(kickabout_router
  SOURCES leases.cpp nat_pmp.cpp port_forwarding.cpp upnp.cpp
  PUBLIC kickabout_net
  PRIVATE lib::miniupnpc lib::natpmp)
