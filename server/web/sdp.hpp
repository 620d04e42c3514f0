#pragma once

#include <vector>

#include "shared/net/address.hpp"

namespace kickabout {

constexpr std::uint16_t sctp_port = 5000;

struct RtcAnswer {
    std::string user, password;  // for ICE
    std::string fingerprint;     // of the certificate
    std::uint16_t port = 0;      // for the page to try at its own host
    std::vector<Address> candidates;
};

// The SDP that accepts a browser's offer of one data channel. Nothing if it is no such offer.
std::optional<std::string> answer_to(std::string_view offer, const RtcAnswer& answer);

}  // namespace kickabout
