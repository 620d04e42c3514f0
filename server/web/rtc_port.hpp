#pragma once

#include <boost/asio/ip/udp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <map>

#include "server/web/data_channel.hpp"

namespace kickabout {

// The one UDP socket that all data channels share. It answers nobody who lacks a channel's password.
class RtcPort {
public:
    struct Opened {
        std::shared_ptr<DataChannel> channel;  // it lasts as long as this is kept
        std::string answer;
    };

    // Throws a boost::system::system_error if the address can't be had.
    RtcPort(boost::asio::io_context& io, Address address);

    // A browser that is not `nearby` is told none of this machine's private addresses.
    std::optional<Opened> open(std::string_view offer, bool nearby, PassBytes on_message);
    // Where a router forwards to this socket from, if one does.
    void set_outside(const std::optional<Address>& outside) { outside_ = outside; }

private:
    void read();
    void dispatch(std::span<const std::uint8_t> datagram, Address from);
    void send(Address to, std::span<const std::uint8_t> datagram);
    void run_timers();

    const Address address_;
    std::optional<Address> outside_;
    boost::asio::ip::udp::socket socket_;
    boost::asio::steady_timer timer_, pause_;
    std::optional<DtlsIdentity> identity_;  // made for the first browser
    std::map<std::string, std::weak_ptr<DataChannel>> by_user_;
    std::map<Address, std::weak_ptr<DataChannel>> by_address_;
    boost::asio::ip::udp::endpoint sender_;
    std::array<std::uint8_t, 2048> datagram_{};
};

}  // namespace kickabout
