# Runs after the game's tarball has its libraries. The spares are searched last, after the system's folders.

set(prefix $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX})
file(GLOB always_ours RELATIVE ${prefix}/lib/kickabout ${prefix}/lib/kickabout/*.so*)
list(TRANSFORM always_ours PREPEND ${prefix}/lib/kickabout/spare/)
file(REMOVE ${always_ours})

execute_process(COMMAND dpkg-architecture --query DEB_HOST_MULTIARCH
                OUTPUT_VARIABLE multiarch OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
execute_process(
  COMMAND patchelf --force-rpath --set-rpath
          "$ORIGIN/../lib/kickabout:/usr/lib/${multiarch}:/usr/lib64:/usr/lib:$ORIGIN/../lib/kickabout/spare"
          ${prefix}/bin/kickabout
  COMMAND_ERROR_IS_FATAL ANY)
# A library with a search path of its own would ignore the program's.
file(GLOB spares ${prefix}/lib/kickabout/spare/*)
foreach(spare IN LISTS spares)
  execute_process(COMMAND patchelf --remove-rpath ${spare} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
