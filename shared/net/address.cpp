#include "shared/net/address.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#include "shared/system/program.hpp"

namespace kickabout {

Address Address::loopback(std::uint16_t port) {
    return {htonl(0x7f000001), port};
}

bool Address::is_loopback() const {
    return ntohl(host) >> 24 == 127;
}

bool Address::is_private() const {
    constexpr std::array<std::pair<std::uint32_t, int>, 6> ranges{{{0x0a000000, 8},
                                                                   {0x64400000, 10},
                                                                   {0x7f000000, 8},
                                                                   {0xa9fe0000, 16},
                                                                   {0xac100000, 12},
                                                                   {0xc0a80000, 16}}};
    return std::ranges::any_of(ranges, [this](const auto& range) {
        return (ntohl(host) ^ range.first) >> (32 - range.second) == 0;
    });
}

std::string Address::host_text() const {
    const std::uint32_t bits = ntohl(host);
    return fmt::format("{}.{}.{}.{}", bits >> 24, bits >> 16 & 255, bits >> 8 & 255, bits & 255);
}

std::string Address::to_string() const {
    return fmt::format("{}:{}", host_text(), port);
}

std::optional<std::uint32_t> parse_ipv4(const std::string& text) {
    std::uint32_t host = 0;
    return inet_pton(AF_INET, text.c_str(), &host) == 1 ? std::optional(host) : std::nullopt;
}

HostAndPort parse_host_and_port(std::string_view text) {
    const auto refuse = [&](std::string_view why) {
        return UsageError(
            fmt::format("'{}' {}; write HOST or HOST:PORT, such as 192.168.1.20:7760", text, why));
    };
    // A pasted address often brings a space along.
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    if (std::ranges::count(text, ':') > 1) throw refuse("looks like IPv6, which is not supported");

    const std::size_t colon = text.find(':');
    HostAndPort result{std::string(text.substr(0, colon))};
    if (result.host.empty() || text.find_first_of(" /") != std::string_view::npos)
        throw refuse("is not an address");
    const bool numeric = result.host.find_first_not_of("0123456789.") == std::string::npos;
    if (numeric && !parse_ipv4(result.host)) throw refuse("is not an address");
    if (colon == std::string_view::npos) return result;

    const char* const last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data() + colon + 1, last, result.port);
    if (error != std::errc{} || end != last || result.port == 0) throw refuse("needs a port from 1 to 65535");
    return result;
}

}  // namespace kickabout
