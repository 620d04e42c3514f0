#pragma once

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/address.hpp>
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/socket_base.hpp>

#include "shared/net/address.hpp"
#include "shared/system/log.hpp"

namespace kickabout {

// An IPv4 address takes its IPv6 form for a socket of that family.
inline boost::asio::ip::address to_asio(const Address& address, IpFamily socket_family) {
    namespace ip = boost::asio::ip;
    const std::span bytes = address.host.bytes();
    if (!address.host.is_v4()) {
        ip::address_v6::bytes_type v6;
        std::ranges::copy(bytes, v6.begin());
        return ip::address_v6(v6, address.zone);
    }
    const ip::address_v4 v4({bytes[0], bytes[1], bytes[2], bytes[3]});
    return socket_family == IpFamily::v4 ? ip::address(v4) : ip::make_address_v6(ip::v4_mapped, v4);
}

template <class Endpoint>
Address from_asio(const Endpoint& endpoint) {
    if (endpoint.address().is_v4())
        return {IpAddress::from_bytes(endpoint.address().to_v4().to_bytes()), endpoint.port()};
    const boost::asio::ip::address_v6 v6 = endpoint.address().to_v6();
    return {IpAddress::from_bytes(v6.to_bytes()), endpoint.port(), static_cast<std::uint32_t>(v6.scope_id())};
}

// Opens an acceptor or a UDP socket for that address, to be bound to what it returns. On "::" it takes both
// families, which not every system does unasked.
template <class Socket>
auto open_for(Socket& socket, const Address& address) {
    typename Socket::endpoint_type endpoint(to_asio(address, address.host.family()), address.port);
    socket.open(endpoint.protocol());
    if (!address.host.is_v4()) socket.set_option(boost::asio::ip::v6_only(false));
    return endpoint;
}

// One connection's trouble must not end the server.
inline void run_until_stopped(boost::asio::io_context& io) {
    for (const auto work = boost::asio::make_work_guard(io); !io.stopped();) {
        try {
            io.run();
        } catch (const std::exception& error) {
            log_warning(std::string("on a web connection: ") + error.what());
        }
    }
}

}  // namespace kickabout
