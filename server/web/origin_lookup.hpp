#pragma once

#include <boost/asio/ip/udp.hpp>
#include <functional>

#include "shared/net/address.hpp"

namespace kickabout {

// Finds the addresses of the host that a page was opened from. Firefox ignores an ICE candidate that is a
// name, and a page can't look one up.
class OriginLookup {
public:
    using OnFound = std::function<void(const IpAddress&)>;

    explicit OriginLookup(boost::asio::io_context& io) : resolver_(io) {}

    // `origin` is that header's value. Later, `on_found` is called for each of a few addresses. It is never
    // called if the host is an address already, or if too many others are waiting.
    void start(const std::string& origin, OnFound on_found);

private:
    boost::asio::ip::udp::resolver resolver_;
    int waiting_ = 0;
};

}  // namespace kickabout
