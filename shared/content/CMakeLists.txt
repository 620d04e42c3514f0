kickabout_library(kickabout_content
  SOURCES catalogue.cpp catalogue_reading.cpp rules_order.cpp content_kind.cpp map_entry.cpp
          mode_spelling.cpp naming_warnings.cpp npc.cpp published_art.cpp rules_file.cpp
          stage_digest.cpp stage_spelling.cpp stage_warnings.cpp placeholder.cpp
  PUBLIC kickabout_formats kickabout_protocol
  PRIVATE kickabout_system lib::sodium)
