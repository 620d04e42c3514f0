#pragma once

#include <span>

#include "shared/protocol/messages.hpp"
#include "shared/protocol/opening_messages.hpp"
#include "shared/protocol/tick_messages.hpp"
#include "shared/protocol/unconnected.hpp"

// These take an Unconnected, Opening, ClientMessage, ServerMessage, InputPacket, Snapshot or Manifest.
namespace kickabout {

// Replaces the contents of `bytes`. Throws if a field is out of its range.
template <class Message>
void encode(const Message& message, Bytes& bytes);

// Returns false for anything but one whole, valid message.
template <class Message>
[[nodiscard]] bool decode(std::span<const std::uint8_t> bytes, Message& message);

// This also takes any single alternative of Unconnected, Opening, ClientMessage or ServerMessage.
template <class Message>
Bytes encoded(const Message& message) {
    Bytes bytes;
    if constexpr (std::is_convertible_v<Message, Unconnected>) {
        encode<Unconnected>(message, bytes);
    } else if constexpr (std::is_convertible_v<Message, Opening>) {
        encode<Opening>(message, bytes);
    } else if constexpr (std::is_convertible_v<Message, ClientMessage>) {
        encode<ClientMessage>(message, bytes);
    } else if constexpr (std::is_convertible_v<Message, ServerMessage>) {
        encode<ServerMessage>(message, bytes);
    } else {
        encode(message, bytes);
    }
    return bytes;
}

}  // namespace kickabout
