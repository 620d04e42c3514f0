pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui)

kickabout_library(kickabout_ui
  SOURCES chat_view.cpp gui.cpp link_view.cpp menu.cpp menu_input.cpp menu_items.cpp page_stack.cpp text_page.cpp
  PUBLIC kickabout_audio kickabout_input kickabout_render kickabout_session
  PRIVATE PkgConfig::IMGUI)
