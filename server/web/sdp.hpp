#pragma once

#include <vector>

#include "shared/net/address.hpp"

namespace kickabout {

constexpr std::uint16_t sctp_port = 5000;

struct RtcAnswer {
    std::string user, password;  // These are ICE's credentials.
    std::string fingerprint;     // This identifies the certificate.
    std::uint16_t port = 0;      // The page tries this port at its own host.
    std::vector<Address> candidates;
};

// Gives the SDP that accepts a browser's offer of one data channel, or nothing for any other offer.
std::optional<std::string> answer_to(std::string_view offer, const RtcAnswer& answer);

}  // namespace kickabout
