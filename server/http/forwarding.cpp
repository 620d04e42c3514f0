#include "server/http/forwarding.hpp"

#include <algorithm>

namespace kickabout {
namespace {

// Some proxies add the port: "192.0.2.7:4711" or "[2001:db8::7]:4711".
std::optional<IpAddress> parse_hop(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t["), text.size()));
    text = text.substr(0, text.find_first_of(std::ranges::count(text, ':') == 1 ? " \t:" : " \t]"));
    return IpAddress::parse(std::string(text));
}

}  // namespace

bool is_trusted(const IpAddress& address, std::span<const IpRange> proxies) {
    return std::ranges::any_of(proxies, [&](const IpRange& range) { return range.contains(address); });
}

IpAddress sender_of(IpAddress peer, std::string_view forwarded_for, std::span<const IpRange> proxies) {
    while (!forwarded_for.empty() && is_trusted(peer, proxies)) {
        const std::size_t comma = forwarded_for.rfind(',');
        const std::optional<IpAddress> hop = parse_hop(forwarded_for.substr(comma + 1));
        if (!hop) break;
        peer = *hop;
        forwarded_for = comma == std::string_view::npos ? "" : forwarded_for.substr(0, comma);
    }
    return peer;
}

bool stands_for_others(const IpAddress& sender, std::string_view forwarded_for, bool is_forwarded) {
    return sender.is_loopback() ||
           (is_forwarded && parse_hop(forwarded_for.substr(0, forwarded_for.find(','))) != sender);
}

}  // namespace kickabout
