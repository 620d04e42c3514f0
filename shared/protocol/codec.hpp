#pragma once

#include <span>

#include "shared/protocol/messages.hpp"

// `encode` replaces the contents of `bytes`, and throws if a field is out of its range.
// `decode` returns false for anything but one whole, valid message.
namespace kickabout {

void encode(const ClientMessage& message, Bytes& bytes);
void encode(const ServerMessage& message, Bytes& bytes);
void encode(const InputPacket& packet, Bytes& bytes);
void encode(const Snapshot& snapshot, Bytes& bytes);

[[nodiscard]] bool decode(std::span<const std::uint8_t> bytes, ClientMessage& message);
[[nodiscard]] bool decode(std::span<const std::uint8_t> bytes, ServerMessage& message);
[[nodiscard]] bool decode(std::span<const std::uint8_t> bytes, InputPacket& packet);
[[nodiscard]] bool decode(std::span<const std::uint8_t> bytes, Snapshot& snapshot);

template <class Message>
Bytes encoded(const Message& message) {
    Bytes bytes;
    encode(message, bytes);
    return bytes;
}

}  // namespace kickabout
