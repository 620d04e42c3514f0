#include "server/web/file_server.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/file_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "server/web/endpoint.hpp"
#include "server/web/forwarding.hpp"
#include "server/web/limits.hpp"
#include "server/web/page_desk.hpp"
#include "shared/system/log.hpp"
#include "shared/system/sockets.hpp"
#include "shared/system/text.hpp"

namespace kickabout {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using boost::system::error_code;

class FileServer::Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(FileServer& server, TcpSocket socket, const IpAddress& peer)
        : server_(server),
          socket_(std::move(socket)),
          deadline_(socket_.get_executor()),
          peer_(peer),
          host_(peer.host()) {}

    const HostId& host() const { return host_; }

    void read_request() {
        allow(web_limits::time_to_ask);
        Parser& parser = parser_.emplace();
        parser.header_limit(web_limits::max_header_bytes);
        http::async_read_header(
            socket_, buffer_, parser, [self = shared_from_this(), &parser](error_code error, std::size_t) {
                if (error == http::error::header_limit || error == http::error::buffer_overflow)
                    return self->refuse(431, "The request's headers are over the limit of 8 KiB.");
                if (error && error.category() == error_code(http::error::bad_method).category() &&
                    error != http::error::end_of_stream && error != http::error::partial_message)
                    return self->refuse(
                        400, "This port speaks plain HTTP. For https, put a proxy in front of it.");
                if (error) return self->close();
                if (!parser.is_done()) return self->refuse(405, "Nothing can be sent here.");
                self->answer(parser.release());
            });
    }

    void close() {
        error_code ignored;
        socket_.close(ignored);
        deadline_.cancel();
        server_.connections_.remove(shared_from_this());
    }

private:
    using Parser = http::request_parser<http::empty_body>;

    void allow(Duration time) {
        deadline_.expires_after(time);
        deadline_.async_wait([self = shared_from_this()](error_code cancelled) {
            if (!cancelled) self->close();
        });
    }

    void answer(HttpRequest request) {
        const Time now = server_.last_request_ = Clock::now();
        auto& all = server_.connections_;
        const auto own = std::ranges::find(all, shared_from_this());
        if (own == all.end()) return;  // closed while its request waited to be handled
        all.splice(all.end(), all, own);

        const IpAddress sender = server_.sender_of(request, peer_);
        const std::string_view target(request.target().data(), request.target().size());
        if (!server_.requests_.take(sender.host(), web_limits::request_rate(server_.people_per_address_),
                                    now))
            return refuse(429, "That is too many requests; wait a moment.");
        if (request.method() != http::verb::get && request.method() != http::verb::head)
            return refuse(405, "Nothing can be sent here.");
        if (const std::string_view name = server_.site_.name_in(target); name != "play") {
            if (asks_for_page(name, target, request)) return;
            const bool takes_gzip = http::ext_list(request[http::field::accept_encoding]).exists("gzip");
            return send(server_.site_.reply_to(target, takes_gzip), request.keep_alive(),
                        request.method() == http::verb::head);
        }
        if (!boost::beast::websocket::is_upgrade(request))
            return refuse(
                426,
                "This is the game's WebSocket. A proxy must pass on the Upgrade and Connection headers.");
        if (is_for_another_site(request))
            return refuse(403, "Only this server's own page may join it. Behind a proxy, give --public-url.");
        server_.on_upgrade_(std::move(socket_), std::move(request), sender);
        close();
    }

    // Or any site could use its visitors' browsers to reach a server on their own network. A proxy may have
    // changed the Host header, and what is behind one is public anyway.
    bool is_for_another_site(const HttpRequest& request) const {
        const std::string origin = lowered(std::string(request[http::field::origin]));
        return !origin.empty() &&
               !origin.ends_with("://" + lowered(std::string(request[http::field::host]))) &&
               !lowered(server_.public_url_).starts_with(origin + "/") &&
               std::ranges::none_of(forwarding_headers,
                                    [&](const char* name) { return request.count(name) > 0; });
    }

    // A page's name is a bare word, and no file's is. Returns whether it will be answered.
    bool asks_for_page(std::string_view name, std::string_view target, const HttpRequest& request) {
        if (!server_.pages_ || name.empty() ||
            !std::ranges::all_of(name, [](char c) { return c >= 'a' && c <= 'z'; }))
            return false;
        const auto cookies = request[http::field::cookie];
        const std::size_t query = std::min(target.find('?'), target.size() - 1) + 1;
        const PageRequest page{
            std::string(name), std::string(target.substr(query)), {cookies.data(), cookies.size()}};
        // It is held weakly, so that a socket is never closed on another thread.
        const auto done = [weak = weak_from_this(), executor = socket_.get_executor(),
                           keep_alive = request.keep_alive(),
                           head_only = request.method() == http::verb::head](const Site::Reply& reply) {
            asio::post(executor, [=] {
                if (const auto self = weak.lock()) self->send(reply, keep_alive, head_only);
            });
        };
        allow(web_limits::time_to_read);
        const PageDesk::Answer answer = server_.pages_->ask(page, done);
        if (answer == PageDesk::Answer::busy) refuse(503, "The server is busy; try again in a moment.");
        return answer != PageDesk::Answer::closed;
    }

    void refuse(int status, const std::string& why) {
        send({.status = status, .text = why + '\n'}, false, false);
    }

    void send(const Site::Reply& reply, bool keep_alive, bool head_only) {
        if (reply.file.empty()) return write<http::string_body>(reply, reply.text, keep_alive, head_only);
        http::file_body::value_type file;
        error_code error;
        file.open(reply.file.string().c_str(), boost::beast::file_mode::scan, error);
        if (error) return refuse(500, "That file can't be read.");
        write<http::file_body>(reply, std::move(file), keep_alive, head_only);
    }

    template <class Body>
    void write(const Site::Reply& reply, auto body, bool keep_alive, bool head_only) {
        const auto response = std::make_shared<http::response<Body>>();
        response->result(reply.status);
        response->body() = std::move(body);
        response->set(http::field::content_type, std::string(reply.type));
        response->set(http::field::cache_control, reply.lasting      ? "public, max-age=31536000, immutable"
                                                  : reply.is_private ? "no-store"
                                                                     : "no-cache");
        if (!reply.cookie.empty()) response->set(http::field::set_cookie, reply.cookie);
        response->set(http::field::vary, "Accept-Encoding");
        response->set("X-Content-Type-Options", "nosniff");
        if (reply.gzipped) response->set(http::field::content_encoding, "gzip");
        response->keep_alive(keep_alive);
        response->prepare_payload();

        allow(web_limits::time_to_read);
        const auto serializer = std::make_shared<http::response_serializer<Body>>(*response);
        const auto done = [self = shared_from_this(), response, serializer, keep_alive](error_code error,
                                                                                        std::size_t) {
            error || !keep_alive ? self->close() : self->read_request();
        };
        head_only ? http::async_write_header(socket_, *serializer, done)
                  : http::async_write(socket_, *serializer, done);
    }

    FileServer& server_;
    TcpSocket socket_;
    asio::steady_timer deadline_;
    const IpAddress peer_;
    const HostId host_;
    boost::beast::flat_buffer buffer_{2 * web_limits::max_header_bytes};
    std::optional<Parser> parser_;
};

FileServer::FileServer(asio::io_context& io, const WebSettings& settings,
                       const std::atomic<int>& people_per_address, OnUpgrade on_upgrade)
    : site_(settings),
      pages_(settings.pages),
      proxies_(settings.trusted_proxies),
      public_url_(settings.public_url),
      max_connections_(web_limits::share_descriptors().for_files),
      people_per_address_(people_per_address),
      on_upgrade_(std::move(on_upgrade)),
      acceptor_(io),
      pause_(io) {
    const auto endpoint = open_for(acceptor_, settings.address);
    allow_quick_rebind(acceptor_.native_handle());
    acceptor_.bind(endpoint);
    acceptor_.listen();
    accept();
}

void FileServer::accept() {
    acceptor_.async_accept([this](error_code error, TcpSocket socket) {
        if (!error) {
            admit(std::move(socket));
            return accept();
        }
        // Out of file descriptors, most likely, which trying again at once would not mend.
        pause_.expires_after(std::chrono::milliseconds(100));
        pause_.async_wait([this](error_code) { accept(); });
    });
}

void FileServer::admit(TcpSocket socket) {
    error_code error;
    const IpAddress peer = from_asio(socket.remote_endpoint(error)).host;
    if (error) return;
    socket.set_option(asio::ip::tcp::no_delay(true), error);

    // Making way, and not refusing, keeps idle connections from shutting anyone out.
    const auto is_neighbour = [host = peer.host()](const auto& other) { return other->host() == host; };
    if (!is_trusted(peer, proxies_) && std::ranges::count_if(connections_, is_neighbour) >=
                                           web_limits::connections_per_address(people_per_address_)) {
        (*std::ranges::find_if(connections_, is_neighbour))->close();
    } else if (std::ssize(connections_) >= max_connections_) {
        connections_.front()->close();
    }
    connections_.emplace_back(std::make_shared<Connection>(*this, std::move(socket), peer))->read_request();
}

IpAddress FileServer::sender_of(const HttpRequest& request, const IpAddress& peer) {
    std::string hops;
    for (auto [line, end] = request.equal_range("X-Forwarded-For"); line != end; ++line)
        hops.append(hops.empty() ? "" : ",").append(line->value().data(), line->value().size());
    if (!hops.empty() && !is_trusted(peer, proxies_) && !std::exchange(warned_of_proxy_, true)) {
        log_warning(peer.text() +
                    " forwards for others, who all count as that one address in limits; if it is "
                    "your proxy, add --trusted-proxy " +
                    peer.text());
    }
    return kickabout::sender_of(peer, hops, proxies_);
}

}  // namespace kickabout
