# The target `packages` writes three .debs and two tarballs. It needs Debian.

set(CPACK_PACKAGE_NAME kickabout)
set(CPACK_PACKAGE_CONTACT "The Kickabout developers <developers@kickabout.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "2D football and party games over a network")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_COMPONENTS_ALL client client-deb client-files data data-deb docs licences server server-deb)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_ARCHIVE_COMPONENT_INSTALL ON)

# A .deb of the COMPONENTS, and of the component `group`-deb, which holds what only a .deb has.
macro(kickabout_deb group name)
  cmake_parse_arguments(arg "" "DESCRIPTION" "COMPONENTS" ${ARGN})
  install(FILES ${PROJECT_SOURCE_DIR}/LICENSE RENAME copyright DESTINATION share/doc/${name}
          COMPONENT ${group}-deb EXCLUDE_FROM_ALL)
  foreach(component ${arg_COMPONENTS} ${group}-deb)
    string(TOUPPER CPACK_COMPONENT_${component}_GROUP variable)
    set(${variable} ${group})
  endforeach()
  string(TOUPPER CPACK_DEBIAN_${group} prefix)
  set(${prefix}_PACKAGE_NAME ${name})
  set(${prefix}_DESCRIPTION ${arg_DESCRIPTION})
endmacro()

kickabout_deb(data kickabout-data COMPONENTS data docs licences
  DESCRIPTION "The maps, characters and sounds of Kickabout, with its manual and templates.")
set(CPACK_DEBIAN_DATA_PACKAGE_ARCHITECTURE all)

kickabout_deb(client kickabout COMPONENTS client client-files
  DESCRIPTION "Play Kickabout alone, on one couch, on a LAN or over the internet.")
set(CPACK_DEBIAN_CLIENT_PACKAGE_DEPENDS "kickabout-data (= ${PROJECT_VERSION})")
# SDL loads it if it is there, and otherwise draws in software.
set(CPACK_DEBIAN_CLIENT_PACKAGE_RECOMMENDS libgl1)

kickabout_deb(server kickabout-server COMPONENTS server
  DESCRIPTION "The dedicated Kickabout server, its systemd unit, and bots that test a link.")
# An https webhook needs the certificates.
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS "ca-certificates, init-system-helpers, kickabout-data (= ${PROJECT_VERSION})")
file(GLOB CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/server/deploy/debian/*)

include(CPack)

# Without fakeroot, a tarball that root unpacks would give its folders to the user ID that built it.
set(tarball fakeroot ${CMAKE_CPACK_COMMAND} -G TGZ
  -D CPACK_COMPONENTS_GROUPING=ALL_COMPONENTS_IN_ONE -D CPACK_COMPONENT_INCLUDE_TOPLEVEL_DIRECTORY=ON)
set(suffix ${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
add_custom_target(packages
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${CPACK_PACKAGE_DIRECTORY}
  COMMAND ${CMAKE_CPACK_COMMAND} -G DEB
  COMMAND ${tarball} -D CPACK_PACKAGE_FILE_NAME=kickabout-${suffix}
          -D "CPACK_COMPONENTS_ALL=client-files;client-tarball;data;docs;licences"
  COMMAND ${tarball} -D CPACK_PACKAGE_FILE_NAME=kickabout-server-${suffix}
          -D "CPACK_COMPONENTS_ALL=server-tarball;data;docs;licences"
  COMMAND ${CMAKE_COMMAND} -E rm -r ${CPACK_PACKAGE_DIRECTORY}/_CPack_Packages
  COMMENT "Making the packages" VERBATIM)
add_dependencies(packages kickabout kickabout-bots kickabout-server)
