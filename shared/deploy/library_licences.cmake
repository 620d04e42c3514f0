# Runs after a tarball's libraries are installed. Adds their licences, and says where their source is.

set(libraries ${CMAKE_INSTALL_MANIFEST_FILES})
list(FILTER libraries INCLUDE REGEX "/lib/kickabout/")
list(TRANSFORM libraries REPLACE "^.*/" "*-linux-gnu*/")
execute_process(COMMAND dpkg-query --search ${libraries} OUTPUT_VARIABLE owners COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[^\n]+" packages "${owners}")
list(TRANSFORM packages REPLACE ":.*" "")
list(REMOVE_DUPLICATES packages)

set(folder ${CMAKE_INSTALL_PREFIX}/share/doc/kickabout/licences)
foreach(package IN LISTS packages)
  file(INSTALL /usr/share/doc/${package}/copyright DESTINATION ${folder} RENAME ${package})
endforeach()
# Debian's copyright files refer to these instead of quoting them.
file(INSTALL /usr/share/common-licenses DESTINATION ${folder})

execute_process(
  COMMAND dpkg-query --show "--showformat=\${Package}: apt-get source \${source:Package}=\${source:Version}\n"
          ${packages}
  OUTPUT_FILE $ENV{DESTDIR}${folder}/${CMAKE_INSTALL_COMPONENT}.txt COMMAND_ERROR_IS_FATAL ANY)
