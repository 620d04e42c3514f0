#pragma once

#include <optional>
#include <string>

namespace kickabout {

// What limits and bans apply to: one machine, or one household behind its router. Only a transport knows what
// is in it, but it can be compared, shown and stored.
class HostId {
public:
    HostId() = default;
    // Reads a host as an admin types it, or as `text` gave it.
    static std::optional<HostId> parse(const std::string& text);

    const std::string& text() const { return text_; }
    auto operator<=>(const HostId&) const = default;

private:
    friend class IpAddress;
    explicit HostId(std::string text) : text_(std::move(text)) {}

    std::string text_;
};

// Where a peer is, for all that lies above the transport.
struct PeerAddress {
    HostId host;
    std::string text;       // This is for logs and listings.
    bool is_local = false;  // It is on this very machine, and so exempt from limits.
    bool is_proxy = false;  // It is a proxy or a tunnel, which stands for everyone who comes through it.

    bool operator==(const PeerAddress&) const = default;
};

}  // namespace kickabout

template <>
struct std::hash<kickabout::HostId> {
    std::size_t operator()(const kickabout::HostId& host) const {
        return std::hash<std::string>{}(host.text());
    }
};
