#include "shared/net/datagram_screen.hpp"

#include <enet/enet.h>

#include <cstring>

namespace kickabout {
namespace {

// Gives the number of bytes that follow the command, or nothing to refuse it.
std::optional<std::size_t> payload_of(const ENetProtocol& command, std::size_t max_message_bytes) {
    const auto unless_empty = [](enet_uint16 length) {
        return length == 0 ? std::nullopt : std::optional<std::size_t>(ENET_NET_TO_HOST_16(length));
    };
    switch (command.header.command & ENET_PROTOCOL_COMMAND_MASK) {
        case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
            return unless_empty(command.sendReliable.dataLength);
        case ENET_PROTOCOL_COMMAND_SEND_FRAGMENT: {
            constexpr std::size_t min_fragment_bytes = ENET_PROTOCOL_MINIMUM_MTU / 2;
            const std::size_t total = ENET_NET_TO_HOST_32(command.sendFragment.totalLength);
            const std::size_t fragments = ENET_NET_TO_HOST_32(command.sendFragment.fragmentCount);
            if (total > max_message_bytes || fragments > total / min_fragment_bytes) return std::nullopt;
            return unless_empty(command.sendFragment.dataLength);
        }
        case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
        case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE:
        case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT:
            return std::nullopt;
        default:
            return 0;
    }
}

std::size_t header_bytes(std::span<const std::uint8_t> datagram) {
    const bool has_time = (datagram[0] << 8 & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0;
    return has_time ? sizeof(ENetProtocolHeader) : sizeof(enet_uint16);
}

}  // namespace

std::optional<std::uint16_t> screen_datagram(std::span<const std::uint8_t> datagram,
                                             std::size_t max_message_bytes) {
    if (datagram.size() < sizeof(enet_uint16)) return std::nullopt;
    std::size_t offset = header_bytes(datagram);
    while (offset < datagram.size()) {
        const unsigned number = datagram[offset] & ENET_PROTOCOL_COMMAND_MASK;
        const std::size_t size =
            number < ENET_PROTOCOL_COMMAND_COUNT ? enet_protocol_command_size(number) : 0;
        if (size == 0 || offset + size > datagram.size()) return std::nullopt;
        ENetProtocol command;
        std::memcpy(&command, &datagram[offset], size);
        const auto payload = payload_of(command, max_message_bytes);
        if (!payload) return std::nullopt;
        offset += size + *payload;
    }
    if (offset != datagram.size()) return std::nullopt;
    return (datagram[0] << 8 | datagram[1]) & ENET_PROTOCOL_MAXIMUM_PEER_ID;
}

std::optional<ConnectAttempt> connect_attempt_in(std::span<const std::uint8_t> datagram) {
    const std::span rest = datagram.subspan(header_bytes(datagram));
    ENetProtocolConnect command;
    if (rest.size() != sizeof command ||
        (rest[0] & ENET_PROTOCOL_COMMAND_MASK) != ENET_PROTOCOL_COMMAND_CONNECT)
        return std::nullopt;
    std::memcpy(&command, rest.data(), sizeof command);
    return ConnectAttempt{ENET_NET_TO_HOST_32(command.connectID), ENET_NET_TO_HOST_32(command.data)};
}

}  // namespace kickabout
