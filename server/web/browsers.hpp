#pragma once

#include <unordered_map>

#include "server/web/browser.hpp"

namespace kickabout {

// Every browser that has a WebSocket. It belongs to the thread that runs its io_context.
class Browsers {
public:
    // Carries on without data channels, with a warning, if `udp` can't be had.
    Browsers(boost::asio::io_context& io, Address udp, int max_links,
             const std::atomic<int>& people_per_address, Mailbox& to_tick);

    // Closes the socket if there is no room for it.
    void add(TcpSocket socket, const HttpRequest& request, const IpAddress& sender);
    void deliver(const std::vector<Letter>& letters);
    void set_outside_udp(const std::optional<Address>& outside) {
        if (rtc_) rtc_->set_outside(outside);
    }
    // Before the thread ends, since data channels can't be closed from another.
    void drop_all();

private:
    const std::size_t max_links_;
    const std::atomic<int>& people_per_address_;
    HostLimits<HostId> connects_;
    std::optional<RtcPort> rtc_;
    OriginLookup origins_;
    Browser::Surroundings surroundings_;
    std::unordered_map<const LinkStatus*, std::shared_ptr<Browser>> browsers_;
};

}  // namespace kickabout
