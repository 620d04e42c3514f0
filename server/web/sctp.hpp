#pragma once

#include "server/web/dtls.hpp"
#include "shared/system/clock.hpp"

namespace kickabout {

// An SCTP association with one unordered stream that never resends: a data channel that the page has declared
// as negotiated, with id 0. usrsctp has one stack for the process, so all of them must be on one thread.
class Sctp {
public:
    Sctp(PassBytes send_packet, PassBytes on_message);
    Sctp(const Sctp&) = delete;
    ~Sctp();

    void receive(std::span<const std::uint8_t> packet);
    // Drops the message if an earlier one is still waiting for the congestion window.
    void send(std::span<const std::uint8_t> message);

    // Advances the timers of every association.
    static void advance_timers(Duration elapsed);

private:
    static int write_packet(void* association, void* bytes, std::size_t size, std::uint8_t, std::uint8_t);

    PassBytes send_packet_, on_message_;
    struct Socket;
    std::unique_ptr<Socket> socket_;
    bool message_waits_ = false;
};

}  // namespace kickabout
