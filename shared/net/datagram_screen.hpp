#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace kickabout {

// Looks at a raw ENet datagram before ENet does, and returns the peer slot that it is addressed to.
// Returns nothing if it holds what this game never sends and ENet would allocate for without limit:
// a fragment count out of proportion, an oversized or empty message, or unreliable data.
std::optional<std::uint16_t> screen_datagram(std::span<const std::uint8_t> datagram,
                                             std::size_t max_message_bytes);

struct ConnectAttempt {
    std::uint32_t connect_id = 0, cookie = 0;
};

// Call this only for a datagram that passed the screen, and is addressed to no slot yet.
std::optional<ConnectAttempt> connect_attempt_in(std::span<const std::uint8_t> datagram);

}  // namespace kickabout
