#pragma once

#include <atomic>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>
#include <list>

#include "server/web/site.hpp"
#include "shared/net/rate_limit.hpp"

namespace kickabout {

using TcpSocket = boost::asio::ip::tcp::socket;
using HttpRequest = boost::beast::http::request<boost::beast::http::empty_body>;

// The web port's front door: serves the site, and hands on whoever asks for a WebSocket. It belongs to the
// thread that runs its io_context, and must outlast that context's last run.
class FileServer {
public:
    using OnUpgrade = std::function<void(TcpSocket, HttpRequest, const IpAddress& sender)>;

    // Throws a boost::system::system_error if the address can't be had.
    FileServer(boost::asio::io_context& io, const WebSettings& settings,
               const std::atomic<int>& people_per_address, OnUpgrade on_upgrade);

    std::uint16_t port() const { return acceptor_.local_endpoint().port(); }
    // From any thread.
    Time last_request() const { return last_request_; }

private:
    class Connection;

    void accept();
    void admit(TcpSocket socket);
    IpAddress sender_of(const HttpRequest& request, const IpAddress& peer);

    const Site site_;
    const std::shared_ptr<PageDesk> pages_;
    const std::vector<IpRange> proxies_;
    const std::string public_url_;
    const int max_connections_;
    const std::atomic<int>& people_per_address_;
    OnUpgrade on_upgrade_;
    boost::asio::ip::tcp::acceptor acceptor_;
    boost::asio::steady_timer pause_;
    std::list<std::shared_ptr<Connection>> connections_;  // the longest quiet first
    HostLimits<HostId> requests_;
    std::atomic<Time> last_request_;
    bool warned_of_proxy_ = false;
};

}  // namespace kickabout
