#include "shared/net/ip_address.hpp"

#include <algorithm>
#include <charconv>

#include "shared/system/socket_api.hpp"

namespace kickabout {
namespace {

constexpr int v4_prefix_bytes = 12, household_bits = 64;

IpRange known_range(const char* text) {
    return IpRange::parse(text).value_or(IpRange{});
}

}  // namespace

std::optional<IpAddress> IpAddress::parse(const std::string& text) {
    std::array<std::uint8_t, 16> bytes{};
    if (inet_pton(AF_INET6, text.c_str(), bytes.data()) == 1) return from_bytes(bytes);
    if (inet_pton(AF_INET, text.c_str(), bytes.data()) == 1) return from_bytes(std::span(bytes).first(4));
    return std::nullopt;
}

IpAddress IpAddress::from_bytes(std::span<const std::uint8_t> bytes) {
    IpAddress address;
    std::ranges::copy_backward(bytes, address.bytes_.end());
    return address;
}

IpAddress IpAddress::any(IpFamily family) {
    return family == IpFamily::v4 ? IpAddress() : from_bytes(std::array<std::uint8_t, 16>{});
}

IpAddress IpAddress::loopback(IpFamily family) {
    IpAddress address = any(family);
    if (family == IpFamily::v4) address.bytes_[v4_prefix_bytes] = 127;
    address.bytes_.back() = 1;
    return address;
}

bool IpAddress::is_v4() const {
    return std::equal(bytes_.begin(), bytes_.begin() + v4_prefix_bytes, IpAddress().bytes_.begin());
}

bool IpAddress::is_loopback() const {
    return is_v4() ? bytes().front() == 127 : *this == loopback(IpFamily::v6);
}

bool IpAddress::is_link_local() const {
    return known_range("fe80::/10").contains(*this);
}

bool IpAddress::is_private() const {
    constexpr std::array ranges{"10.0.0.0/8",    "100.64.0.0/10",  "169.254.0.0/16",
                                "172.16.0.0/12", "192.168.0.0/16", "fc00::/7"};
    return is_loopback() || is_link_local() || std::ranges::any_of(ranges, [this](const char* range) {
               return known_range(range).contains(*this);
           });
}

std::string IpAddress::text() const {
    std::array<char, INET6_ADDRSTRLEN> text{};
    return inet_ntop(is_v4() ? AF_INET : AF_INET6, bytes().data(), text.data(), text.size());
}

IpAddress IpAddress::with_host_bits(int network_bits, std::uint8_t filler) const {
    IpAddress result = *this;
    int left = is_v4() ? network_bits + 8 * v4_prefix_bytes : network_bits;
    for (std::uint8_t& byte : result.bytes_) {
        const int kept = 0xff00 >> std::clamp(left, 0, 8);
        byte = (byte & kept) | (filler & ~kept);
        left -= 8;
    }
    return result;
}

IpAddress IpAddress::household() const {
    return is_v4() ? *this : network(household_bits);
}

HostId IpAddress::host() const {
    return HostId(household().text() + (is_v4() ? "" : "/64"));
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
