#pragma once

#include "shared/net/rate_limit.hpp"
#include "shared/system/sockets.hpp"

// What the web port puts up with. docs/reference/security.md lists these.
namespace kickabout::web_limits {

// The most connections of each kind. Together they leave the file descriptors that the game, the database and
// the replays need, however few the process may have.
struct Shares {
    int for_files;  // Past this, the connection that has been quiet longest is closed.
    int links;
    int http;  // This applies to the --http port, or the admin socket.
};
inline Shares share_descriptors(int descriptors = raise_open_file_limit()) {
    constexpr int reserved = 64, most = 512;
    const int eighth = std::max((descriptors - reserved) / 8, 1);
    // A connection for a file has that file open too.
    return {std::min(3 * eighth / 2, most), 3 * eighth, std::min(eighth, 2 * most)};
}

// These follow --max-per-address. A browser opens six connections, and asks for about a hundred files.
constexpr int connections_per_address(int people) {
    return std::clamp(8 * people, 32, 256);
}
constexpr Rate request_rate(int people) {
    return {std::max(150 * people, 1000), std::chrono::milliseconds(5)};
}
// Everyone behind a router may be dialling again while their old links linger.
constexpr int links_per_address(int people) {
    return 2 * people + 8;
}

constexpr Rate link_rate(int people) {
    return {2 * links_per_address(people), std::chrono::milliseconds(250)};
}

constexpr std::size_t max_message_bytes = 8 << 10;  // Only a WebRTC offer needs this much.
// This limits a link's messages that the tick has yet to collect. A stalled link's inputs all come at once.
constexpr std::size_t max_waiting_bytes = 16 << 10;
// This limits a WebSocket's messages and pings, and likewise a data channel's datagrams.
constexpr Rate message_rate{1000, std::chrono::microseconds(2500)};
constexpr std::size_t max_unsent_bytes = 8 << 20;

}  // namespace kickabout::web_limits
