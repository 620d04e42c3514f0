#include "shared/net/ip_address.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <charconv>

namespace kickabout {
namespace {

constexpr std::array<std::uint8_t, 12> v4_prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff};
constexpr int household_bits = 64;

}  // namespace

std::optional<IpAddress> IpAddress::parse(const std::string& text) {
    IpAddress address;
    if (inet_pton(AF_INET6, text.c_str(), address.bytes_.data()) == 1) return address;
    std::ranges::copy(v4_prefix, address.bytes_.begin());
    if (inet_pton(AF_INET, text.c_str(), &address.bytes_[v4_prefix.size()]) == 1) return address;
    return std::nullopt;
}

bool IpAddress::is_v4() const {
    return std::equal(v4_prefix.begin(), v4_prefix.end(), bytes_.begin());
}

std::string IpAddress::text() const {
    std::array<char, INET6_ADDRSTRLEN> text{};
    return inet_ntop(is_v4() ? AF_INET : AF_INET6, &bytes_[is_v4() ? v4_prefix.size() : 0], text.data(),
                     text.size());
}

IpAddress IpAddress::network(int bits) const {
    IpAddress network = *this;
    int left = is_v4() ? bits + 8 * static_cast<int>(v4_prefix.size()) : bits;
    for (std::uint8_t& byte : network.bytes_) {
        byte &= 0xff00 >> std::clamp(left, 0, 8);
        left -= 8;
    }
    return network;
}

HostId IpAddress::host() const {
    return HostId(is_v4() ? text() : network(household_bits).text() + "/64");
}

std::optional<IpRange> IpRange::parse(const std::string& text) {
    const std::size_t slash = text.find('/');
    const std::optional<IpAddress> address = IpAddress::parse(text.substr(0, slash));
    if (!address) return std::nullopt;
    const int all = address->is_v4() ? 32 : 128;
    int bits = all;
    if (slash != std::string::npos) {
        const auto [end, error] = std::from_chars(text.data() + slash + 1, text.data() + text.size(), bits);
        if (error != std::errc{} || end != text.data() + text.size() || bits < 0 || bits > all)
            return std::nullopt;
    }
    return IpRange{address->network(bits), bits};
}

std::optional<HostId> HostId::parse(const std::string& text) {
    const std::optional<IpRange> range = IpRange::parse(text);
    if (!range || range->bits < (range->first.is_v4() ? 32 : household_bits)) return std::nullopt;
    return range->first.host();
}

}  // namespace kickabout
