#pragma once

#include <filesystem>
#include <vector>

#include "shared/net/address.hpp"
#include "shared/net/ip_address.hpp"
#include "shared/system/folders.hpp"

namespace kickabout {

constexpr std::uint16_t default_web_port = 7780;

struct WebSettings {
    Address address;
    // For data channels, when `address` is on loopback behind a proxy. They don't go through that.
    std::uint32_t udp_host = address.host;
    std::vector<IpRange> trusted_proxies;
    std::string public_url;  // ends in a slash
    std::filesystem::path site = data_folder() / "web";
    int max_links = 512;
};

}  // namespace kickabout
