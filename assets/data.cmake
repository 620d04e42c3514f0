# The programs find their data at ../share/kickabout, in the build folder as when installed.
set(KICKABOUT_DATA_DIR ${PROJECT_BINARY_DIR}/share/kickabout)

# Copied, since Windows lets few users make links. The stamp's name changes when a file comes or goes.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_LIST_DIR} ${CMAKE_CURRENT_LIST_DIR}/*)
list(REMOVE_ITEM folders data.cmake source)
set(files)
set(copies)
foreach(folder IN LISTS folders)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/${folder}/*)
  list(APPEND files ${found})
  list(APPEND copies COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_LIST_DIR}/${folder}
                             ${KICKABOUT_DATA_DIR}/assets/${folder})
endforeach()
string(MD5 listing "${files}")
set(stamp ${PROJECT_BINARY_DIR}/assets-${listing}.stamp)
add_custom_command(OUTPUT ${stamp} DEPENDS ${files}
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${KICKABOUT_DATA_DIR}/assets
  ${copies}
  COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
  COMMENT "Copying the assets" VERBATIM)
add_custom_target(kickabout_data DEPENDS ${stamp})
