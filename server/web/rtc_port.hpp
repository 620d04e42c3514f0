#pragma once

#include <boost/asio/ip/udp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <deque>
#include <map>

#include "server/web/sctp.hpp"
#include "server/web/stun.hpp"
#include "shared/net/rate_limit.hpp"

namespace kickabout {

// One browser's WebRTC data channel: ICE finds its address, DTLS runs over that, and SCTP inside DTLS.
class DataChannel {
public:
    using SendTo = std::function<void(Address, std::span<const std::uint8_t>)>;

    DataChannel(const DtlsIdentity& identity, SendTo send_to, PassBytes on_message);

    const std::string& user() const { return user_; }
    const std::string& password() const { return password_; }
    // Gives the addresses that have passed a check, oldest first.
    const std::deque<Address>& addresses() const { return addresses_; }

    // Returns whether the request was the browser's own.
    bool answer(const BindingRequest& request, Address from, Time now);
    void receive(std::span<const std::uint8_t> datagram, Address from, Time now);
    // Drops the message unless the channel is open and has room.
    void send(std::span<const std::uint8_t> message);
    void check_timer() { dtls_.check_timer(); }

private:
    const std::string user_, password_;
    SendTo send_to_;
    PassBytes on_message_;
    std::deque<Address> addresses_;
    Address in_use_;
    RateLimit datagrams_;
    Dtls dtls_;
    std::optional<Sctp> sctp_;  // It exists once DTLS is open.
};

// The one UDP socket that all data channels share. It answers nobody who lacks a channel's password.
class RtcPort {
public:
    struct Opened {
        std::shared_ptr<DataChannel> channel;  // The channel lasts as long as this is kept.
        std::string answer;
    };

    // Throws a boost::system::system_error if the address can't be had.
    RtcPort(boost::asio::io_context& io, Address address);

    // A browser that is not `nearby` is told none of this machine's private addresses.
    std::optional<Opened> open(std::string_view offer, bool nearby, PassBytes on_message);
    // Sets the outside address that a router forwards to this socket, if one does.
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
    std::optional<DtlsIdentity> identity_;  // It is made for the first browser.
    std::map<std::string, std::weak_ptr<DataChannel>> by_user_;
    std::map<Address, std::weak_ptr<DataChannel>> by_address_;
    boost::asio::ip::udp::endpoint sender_;
    std::array<std::uint8_t, 2048> datagram_{};
};

}  // namespace kickabout
