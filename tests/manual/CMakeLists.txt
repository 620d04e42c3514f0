add_executable(commands-page commands_page.cpp)
target_link_libraries(commands-page PRIVATE kickabout_protocol)
set_target_properties(commands-page PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests-bin)
add_test(NAME manual.has_every_command_as_run_manual_writes_it
         COMMAND sh -c "\"$0\" | diff \"$1\" -" $<TARGET_FILE:commands-page>
                 ${PROJECT_SOURCE_DIR}/docs/reference/commands.md)
