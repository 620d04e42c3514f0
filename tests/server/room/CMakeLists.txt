# It links no transport, so a room can't come to need one unnoticed.
kickabout_test(room_test SOURCES forfeit_test.cpp loading_test.cpp room_test.cpp snapshot_pacer_test.cpp
  LINK kickabout_room)
