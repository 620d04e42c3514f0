#pragma once

// This declares BSD sockets on any system. Include it from source files only: on Windows it brings many
// macros.
#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
// This one needs the two above.
#include <afunix.h>
#else
#include <arpa/inet.h>
#include <netdb.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/un.h>
#endif
