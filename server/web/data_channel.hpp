#pragma once

#include <deque>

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
    // Those that have passed a check, oldest first.
    const std::deque<Address>& addresses() const { return addresses_; }

    // Returns whether it was the browser's own.
    bool answer(const BindingRequest& request, Address from, Time now);
    void receive(std::span<const std::uint8_t> datagram, Address from, Time now);
    // Dropped unless the channel is open and has room.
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
    std::optional<Sctp> sctp_;  // once DTLS is open
};

}  // namespace kickabout
