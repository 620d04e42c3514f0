# A target can include only its own folder's headers and those of the targets that it links. The project's
# root is on no include path: each target gets a folder of one-line headers that forward to its own.
function(kickabout_offer_headers target scope)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} *.hpp)
  set(folder ${PROJECT_BINARY_DIR}/include/${target})
  file(GLOB_RECURSE stale RELATIVE ${folder} ${folder}/*)
  foreach(header IN LISTS headers)
    file(CONFIGURE OUTPUT ${folder}/${header} CONTENT "#include \"${PROJECT_SOURCE_DIR}/${header}\"\n" @ONLY)
    list(REMOVE_ITEM stale ${header})
  endforeach()
  foreach(header IN LISTS stale)
    file(REMOVE ${folder}/${header})
  endforeach()
  target_include_directories(${target} ${scope} ${folder})
endfunction()

# One folder, one static library. What it links as PUBLIC, its users may include too. What follows NATIVE or
# BROWSER is for that edition alone: its .cpp files are sources, and the rest are linked privately.
function(kickabout_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE;NATIVE;BROWSER")
  string(TOUPPER ${KICKABOUT_EDITION} edition)
  set(own_sources ${arg_${edition}})
  set(own_libraries ${arg_${edition}})
  list(FILTER own_sources INCLUDE REGEX "[.]cpp$")
  list(FILTER own_libraries EXCLUDE REGEX "[.]cpp$")
  add_library(${name} STATIC ${arg_SOURCES} ${own_sources})
  kickabout_offer_headers(${name} PUBLIC)
  target_link_libraries(${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE} ${own_libraries})
endfunction()
