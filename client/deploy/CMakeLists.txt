# These belong to the desktop, and must match its drivers, its sound server and its fonts.
kickabout_install_programs(client PROGRAMS kickabout SYSTEM_LIBRARIES
  "^lib(X11|Xcursor|Xext|Xfixes|Xi|Xrandr|drm|gbm|wayland-[a-z]+|xkbcommon)[.]so"
  "^lib(asound|pulse|pulse-simple)[.]so"
  "^lib(dbus-1|fontconfig|freetype|g[a-z]+-2.0|harfbuzz|png16)[.]so")

install(FILES ${KICKABOUT_DATA_DIR}/font.ttf DESTINATION share/kickabout COMPONENT client-files)
install(FILES kickabout.desktop DESTINATION share/applications COMPONENT client-files)
install(FILES ${PROJECT_SOURCE_DIR}/assets/sprites/icon.png RENAME kickabout.png
        DESTINATION share/icons/hicolor/256x256/apps COMPONENT client-files)

kickabout_install_licences(fonts-comfortaa libimgui-dev)
