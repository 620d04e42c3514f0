#pragma once

#include <string>
#include <variant>

#include "shared/protocol/basics.hpp"

// The opening exchange. Its bytes never change, so that any client can say why it can't join.
namespace kickabout {

struct Hello {
    std::uint16_t protocol = protocol_version;

    bool operator==(const Hello&) const = default;
};

// The answer to a hello of another version.
struct Goodbye {
    std::uint16_t protocol = protocol_version;
    std::string reason;

    bool operator==(const Goodbye&) const = default;
};

// One of the three messages of the Noise handshake.
struct HandshakeStep {
    static constexpr std::size_t max_bytes = 255;

    Bytes bytes;

    bool operator==(const HandshakeStep&) const = default;
};

// A message's tag is its place in its list.
using Opening = std::variant<Hello, Goodbye, HandshakeStep>;

}  // namespace kickabout
