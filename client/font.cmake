# The game's typeface comes from the system. -DKICKABOUT_FONT=FILE names another.
find_program(FC_MATCH fc-match NO_CMAKE_FIND_ROOT_PATH)
if(FC_MATCH AND NOT KICKABOUT_FONT)
  # Without Comfortaa, this gives the system's usual face.
  execute_process(COMMAND ${FC_MATCH} "--format=%{file}" Comfortaa:bold OUTPUT_VARIABLE KICKABOUT_FONT)
endif()
find_file(KICKABOUT_FONT NAMES Comfortaa-Bold.ttf "Comfortaa[wght].ttf" trebucbd.ttf "Trebuchet MS Bold.ttf"
  REQUIRED NO_CMAKE_FIND_ROOT_PATH
  PATHS $ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts $ENV{WINDIR}/Fonts $ENV{HOME}/Library/Fonts
        /System/Library/Fonts/Supplemental)
if(NOT KICKABOUT_FONT MATCHES Comfortaa)
  message(WARNING "The game is made for the font Comfortaa, but is being built with ${KICKABOUT_FONT}")
endif()
file(REMOVE ${KICKABOUT_DATA_DIR}/font.ttf)
configure_file(${KICKABOUT_FONT} ${KICKABOUT_DATA_DIR}/font.ttf COPYONLY NO_SOURCE_PERMISSIONS)
