kickabout_library(kickabout_commands SOURCES command.cpp command_line.cpp command_list.cpp PUBLIC kickabout_protocol)
