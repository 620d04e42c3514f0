#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ip/udp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <functional>

#include "server/http/http_server.hpp"
#include "server/web/rtc_port.hpp"
#include "server/web/web_messages.hpp"
#include "shared/net/address.hpp"
#include "shared/net/web_link.hpp"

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

using TcpSocket = boost::asio::ip::tcp::socket;

// One player's WebSocket, and the data channel beside it.
class Browser final : public std::enable_shared_from_this<Browser>, private WebLink::Sockets {
public:
    struct Surroundings {
        WebMessageQueue& to_tick;
        OriginLookup& origins;
        RtcPort* rtc = nullptr;  // It is null if its port was taken.
        std::function<void(const LinkStatus&)> on_gone;
    };

    Browser(TcpSocket socket, const PeerAddress& sender, const Surroundings& surroundings);

    const std::shared_ptr<LinkStatus>& status() const { return status_; }
    void accept(const HttpRequest& request);
    void send(Channel channel, std::span<const std::uint8_t> bytes, Time now);
    // Closes the socket once all that was sent has been written.
    void close();
    void drop();

private:
    struct Frame {
        std::vector<std::uint8_t> bytes;
        bool is_text = false;
    };

    void read();
    void take_frame();
    void take_offer(std::string_view offer);
    void send_addresses_of_origin(bool nearby);
    void pass_on(const std::optional<WebLink::Message>& message, Time now);
    void write_to_socket(WebLink::Frame frame) override { enqueue({{frame.begin(), frame.end()}}); }
    void write_to_channel(WebLink::Frame frame) override;
    void enqueue(Frame frame);
    void write_next();

    const Surroundings& surroundings_;
    const std::shared_ptr<LinkStatus> status_;
    boost::beast::websocket::stream<TcpSocket, false> socket_;
    boost::beast::flat_buffer incoming_;
    std::deque<Frame> outgoing_;  // The first is being written.
    std::string origin_;          // This is the page's Origin header.
    RateLimit messages_;
    WebLink link_{*this};
    std::shared_ptr<DataChannel> channel_;
    bool has_offered_ = false, closing_ = false, gone_ = false;
};

}  // namespace kickabout
