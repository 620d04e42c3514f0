#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "shared/net/address.hpp"

namespace kickabout {

// The one STUN message that an ICE-lite peer meets (RFC 8445, RFC 8489): a browser's check that it can get
// through.
class BindingRequest {
public:
    // The datagram must outlive it.
    static std::optional<BindingRequest> parse(std::span<const std::uint8_t> datagram);

    // Gives our half of the request's user name.
    const std::string& addressee() const { return addressee_; }
    bool is_signed_with(const std::string& password) const;
    std::vector<std::uint8_t> answer(Address sender, const std::string& password) const;

private:
    std::span<const std::uint8_t> signed_part_, signature_;
    std::string addressee_;
};

}  // namespace kickabout
