#include "server/http/http_server.hpp"

#include <fmt/format.h>

#include <boost/asio/basic_socket_acceptor.hpp>
#include <boost/asio/generic/stream_protocol.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/file_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <cstring>
#include <list>
#include <thread>

#include "server/http/endpoint.hpp"
#include "server/http/forwarding.hpp"
#include "shared/system/log.hpp"
#include "shared/system/socket_api.hpp"
#include "shared/system/text.hpp"

namespace kickabout {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using boost::system::error_code;
using AnyProtocol = asio::generic::stream_protocol;

constexpr Duration time_to_linger = std::chrono::seconds(1),
                   time_between_heartbeats = std::chrono::seconds(3);

std::optional<Address> ip_address_in(const AnyProtocol::endpoint& endpoint) {
    const int family = endpoint.protocol().family();
    if (family != AF_INET && family != AF_INET6) return std::nullopt;
    asio::ip::tcp::endpoint ip;
    std::memcpy(ip.data(), endpoint.data(), endpoint.size());
    return from_asio(ip);
}

}  // namespace

struct HttpServer::State {
    void listen(const AnyProtocol::endpoint& endpoint);
    void accept();
    void admit(AnyProtocol::socket socket);

    asio::io_context io{1};
    asio::basic_socket_acceptor<AnyProtocol> acceptor{io};
    asio::steady_timer pause{io};
    HttpSettings settings;
    std::list<std::shared_ptr<Connection>> connections;  // The one that has been quiet longest is first.
    std::weak_ptr<State> self;
    std::thread thread;
};

class HttpServer::Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(State& server, AnyProtocol::socket socket, std::optional<IpAddress> from)
        : peer(from), server_(server), socket_(std::move(socket)), timer_(server.io) {}

    void read_request() {
        is_answering = false;
        after(time_to_ask, &Connection::close);
        Parser& parser = parser_.emplace();
        parser.header_limit(max_header_bytes);
        parser.body_limit(server_.settings.max_body_bytes);
        http::async_read(socket_, buffer_, parser,
                         [self = shared_from_this(), &parser](error_code error, std::size_t) {
                             error ? self->refuse(error) : self->answer(parser.release());
                         });
    }

    void pump(bool is_quiet) {
        if (!stream_ || !unsent_.empty()) return;
        unsent_ = stream_(is_quiet);
        if (unsent_.empty())
            return is_stopping() ? close() : after(time_between_heartbeats, &Connection::beat);
        after(time_to_ask, &Connection::close);
        asio::async_write(socket_, asio::buffer(unsent_),
                          [self = shared_from_this()](error_code error, std::size_t) {
                              self->unsent_.clear();
                              error ? self->close() : self->pump(false);
                          });
    }

    void close() {
        error_code ignored;
        socket_.close(ignored);
        timer_.cancel();
        stream_ = nullptr;
        server_.connections.remove(shared_from_this());
        if (is_stopping() && server_.connections.empty()) server_.pause.cancel();
    }

    const std::optional<IpAddress> peer;
    bool is_answering = false;

private:
    using Parser = http::request_parser<http::string_body>;

    bool is_stopping() const { return !server_.acceptor.is_open(); }
    void beat() { pump(true); }
    void give_up() { refuse(503, "The server is not answering."); }

    void after(Duration time, void (Connection::*action)()) {
        timer_.expires_after(time);
        timer_.async_wait([self = shared_from_this(), action](error_code cancelled) {
            // A wait that has run out can't be cancelled, so the timer may have been set again since.
            if (!cancelled && self->timer_.expiry() <= std::chrono::steady_clock::now()) (*self.*action)();
        });
    }

    void answer(http::request<http::string_body> message) {
        const auto own = std::ranges::find(server_.connections, shared_from_this());
        if (own == server_.connections.end())
            return;  // It was closed while its request waited to be handled.
        server_.connections.splice(server_.connections.end(), server_.connections, own);
        HttpRequest request{std::string(message.method_string()), std::string(message.target()),
                            std::move(message.body())};
        request.url = Url::of_target(request.target);
        request.peer = peer;
        for (const auto& header : message) {
            std::string& value = request.headers[lowered(std::string(header.name_string()))];
            value.append(value.empty() ? "" : ",").append(header.value().data(), header.value().size());
        }
        keeps_alive_ = message.keep_alive();
        head_only_ = request.method == "HEAD";
        is_answering = awaits_response_ = true;
        if (!request.body.empty() && !request.header("content-encoding").empty())
            return refuse(415, "The request's body must not be compressed.");
        after(time_to_answer, &Connection::give_up);
        // Both are held weakly, so that a slow handler keeps nothing open.
        const Respond respond = [server = server_.self, weak = weak_from_this()](HttpResponse response) {
            const std::shared_ptr<State> state = server.lock();
            if (!state) return;
            asio::post(state->io, [weak, response = std::move(response)]() mutable {
                if (const auto self = weak.lock(); self && self->awaits_response_)
                    self->send(std::move(response));
            });
        };
        server_.settings.handle(request, respond);
    }

    void refuse(error_code error) {
        head_only_ = false;
        const std::size_t most = server_.settings.max_body_bytes;
        if (error == http::error::header_limit || error == http::error::buffer_overflow) {
            refuse(431, "The request's headers are over the limit of 8 KiB.");
        } else if (error == http::error::body_limit) {
            most == 0 ? refuse(405, "Nothing can be sent here.")
                      : refuse(413, fmt::format("The request's body is over the limit of {} bytes.", most));
        } else if (error.category() == error_code(http::error::bad_method).category() &&
                   error != http::error::end_of_stream && error != http::error::partial_message) {
            refuse(400, "This port speaks plain HTTP. For https, put a proxy in front of it.");
        } else {
            close();
        }
    }

    void refuse(int status, const std::string& why) {
        keeps_alive_ = false;
        send(server_.settings.refusal(status, why));
    }

    void send(HttpResponse response) {
        awaits_response_ = false;
        if (!socket_.is_open()) return;
        if (response.take_over) {
            response.take_over(static_cast<SocketHandle>(socket_.release()));
            return close();
        }
        if (response.file.empty()) return write<http::string_body>(response, std::move(response.text));
        http::file_body::value_type file;
        error_code error;
        file.open(response.file.string().c_str(), boost::beast::file_mode::scan, error);
        error ? refuse(500, "That file can't be read.") : write<http::file_body>(response, std::move(file));
    }

    template <class Body>
    void write(const HttpResponse& response, auto body) {
        const auto message = std::make_shared<http::response<Body>>();
        message->result(response.status);
        message->body() = std::move(body);
        message->set(http::field::content_type, response.type);
        message->set("X-Content-Type-Options", "nosniff");
        for (const auto& [name, value] : response.headers) message->set(name, value);
        // A stream has no length, so it ends with its connection.
        message->keep_alive(keeps_alive_ && !response.stream && !is_stopping());
        if (!response.stream) message->prepare_payload();
        after(time_to_answer, &Connection::close);
        const auto serializer = std::make_shared<http::response_serializer<Body>>(*message);
        const auto done = [self = shared_from_this(), message, serializer,
                           stream = head_only_ ? nullptr : response.stream](error_code error, std::size_t) {
            if (error || !self->socket_.is_open()) return self->close();
            self->stream_ = stream;
            stream ? self->pump(false) : message->keep_alive() ? self->read_request() : self->linger();
        };
        head_only_ || response.stream ? http::async_write_header(socket_, *serializer, done)
                                      : http::async_write(socket_, *serializer, done);
    }

    // Closing with a request's rest unread would reset the connection, and could lose the answer.
    void linger() {
        error_code ignored;
        socket_.shutdown(AnyProtocol::socket::shutdown_send, ignored);
        is_answering = false;
        after(time_to_linger, &Connection::close);
        discard();
    }

    void discard() {
        buffer_.clear();
        socket_.async_read_some(buffer_.prepare(max_header_bytes),
                                [self = shared_from_this()](error_code error, std::size_t) {
                                    error ? self->close() : self->discard();
                                });
    }

    State& server_;
    AnyProtocol::socket socket_;
    asio::steady_timer timer_;
    boost::beast::flat_buffer buffer_{2 * max_header_bytes};
    std::optional<Parser> parser_;
    bool keeps_alive_ = false, head_only_ = false, awaits_response_ = false;
    std::function<std::string(bool)> stream_;
    std::string unsent_;
};

void HttpServer::State::listen(const AnyProtocol::endpoint& endpoint) try {
    acceptor.open(endpoint.protocol());
    // On "::" it takes both families, which not every system does unasked.
    if (endpoint.protocol().family() == AF_INET6) acceptor.set_option(asio::ip::v6_only(false));
    if (ip_address_in(endpoint)) allow_quick_rebind(acceptor.native_handle());
    acceptor.bind(endpoint);
    acceptor.listen();
} catch (const boost::system::system_error& error) {
    throw std::system_error(error.code().value(), std::system_category());
}

void HttpServer::State::accept() {
    acceptor.async_accept([this](error_code error, AnyProtocol::socket socket) {
        if (!acceptor.is_open()) return;
        if (!error) {
            admit(std::move(socket));
            return accept();
        }
        // It is most likely out of file descriptors, which trying again at once would not mend.
        pause.expires_after(std::chrono::milliseconds(100));
        pause.async_wait([this](error_code) { accept(); });
    });
}

void HttpServer::State::admit(AnyProtocol::socket socket) {
    error_code error;
    const std::optional<Address> address = ip_address_in(socket.remote_endpoint(error));
    if (error) return;
    socket.set_option(asio::ip::tcp::no_delay(true), error);
    const std::optional<IpAddress> peer = address ? std::optional(address->host) : std::nullopt;
    const auto is_neighbour = [&](const auto& other) {
        return peer && other->peer && other->peer->host() == peer->host();
    };
    const bool is_crowded =
        peer && std::ranges::count_if(connections, is_neighbour) >= settings.max_connections_from(*peer);
    if (is_crowded || std::ssize(connections) >= settings.max_connections) {
        // A connection that is being answered is closed only if there is no other.
        const auto claim = [&](const auto& other) {
            return std::pair(is_crowded && !is_neighbour(other), other->is_answering);
        };
        std::shared_ptr(*std::ranges::min_element(connections, {}, claim))->close();
    }
    connections.emplace_back(std::make_shared<Connection>(*this, std::move(socket), peer))->read_request();
}

std::string HttpRequest::header(const std::string& name) const {
    const auto found = headers.find(lowered(name));
    return found == headers.end() ? "" : found->second;
}

bool HttpRequest::is_forwarded() const {
    return std::ranges::any_of(forwarding_headers,
                               [this](const char* name) { return headers.contains(lowered(name)); });
}

HttpServer::HttpServer(const Address& address) : state_(std::make_shared<State>()), address_(address) {
    state_->listen(asio::ip::tcp::endpoint(to_asio(address, address.host.family()), address.port));
    address_.port = ip_address_in(state_->acceptor.local_endpoint()).value_or(address).port;
}

HttpServer::HttpServer(const std::filesystem::path& unix_socket) : state_(std::make_shared<State>()) {
    const ShortPath path(unix_socket);
    sockaddr_un address{};
    address.sun_family = AF_UNIX;
    if (path.string().copy(address.sun_path, sizeof address.sun_path) == sizeof address.sun_path)
        throw std::system_error(std::make_error_code(std::errc::filename_too_long));
    state_->listen({&address, sizeof address});
}

HttpServer::~HttpServer() {
    stop();
}

void HttpServer::start(HttpSettings settings) {
    state_->settings = std::move(settings);
    state_->self = state_;
    state_->accept();
    state_->thread = std::thread(run_until_stopped, std::ref(state_->io));
}

void HttpServer::stop() {
    if (!state_->thread.joinable()) return;
    asio::post(state_->io, [&state = *state_] {
        error_code ignored;
        state.acceptor.close(ignored);
        for (const auto& connection : std::list(state.connections))
            connection->is_answering ? connection->pump(false) : connection->close();
        state.pause.expires_after(state.connections.empty() ? Duration{} : time_to_linger);
        state.pause.async_wait([&state](error_code) {
            for (const auto& connection : std::list(state.connections)) connection->close();
            state.io.stop();
        });
    });
    state_->thread.join();
}

void HttpServer::wake_streams() {
    asio::post(state_->io, [&state = *state_] {
        for (const auto& connection : std::list(state.connections)) connection->pump(false);
    });
}

}  // namespace kickabout
