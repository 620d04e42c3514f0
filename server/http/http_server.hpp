#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <vector>

#include "shared/net/address.hpp"
#include "shared/net/url.hpp"
#include "shared/system/sockets.hpp"

namespace kickabout {

struct HttpRequest {
    std::string method, target, body;
    Url url;
    std::map<std::string, std::string>
        headers;                    // Their names are in lower case, and repeats are joined by commas.
    std::optional<IpAddress> peer;  // A Unix socket has none.

    // Gives an empty string if there is no such header.
    std::string header(const std::string& name) const;
    bool only_reads() const { return method == "GET" || method == "HEAD"; }
    // Says whether any header shows that the request came through a proxy.
    bool is_forwarded() const;
};

struct HttpResponse {
    int status = 200;
    std::string text;
    std::string type = "text/plain; charset=utf-8";
    std::map<std::string, std::string> headers;

    // Any one of these takes the place of the text.
    std::filesystem::path file;
    // It is asked for more after each write and each `wake_streams`. Once it has been quiet for a few seconds
    // it is told so, and should then give something, which finds out if the reader has gone.
    std::function<std::string(bool is_quiet)> stream;
    // It is given the socket, to which nothing has been written.
    std::function<void(SocketHandle)> take_over;
};

// Answers a request, from any thread and at most once. It does nothing if the connection has gone.
using Respond = std::function<void(HttpResponse)>;

struct HttpSettings {
    // Call `respond` now or later. This runs on the server's one thread, so it must not wait.
    std::function<void(const HttpRequest& request, const Respond& respond)> handle;
    // Words the failures that the server finds by itself.
    std::function<HttpResponse(int status, const std::string& why)> refusal = [](int status,
                                                                                 const std::string& why) {
        return HttpResponse{status, why + '\n'};
    };
    std::size_t max_body_bytes = 0;
    // Past either limit, the connection that has been quiet longest makes way, so idle ones shut nobody out.
    int max_connections = 0;
    std::function<int(const IpAddress&)> max_connections_from = [](const IpAddress&) { return INT32_MAX; };
};

// Serves HTTP on one thread, with Boost.Beast. The web port, the API and the admin socket each have one.
class HttpServer {
public:
    static constexpr std::size_t max_header_bytes = 8 << 10;
    static constexpr Duration time_to_ask = std::chrono::seconds(10),
                              time_to_answer = std::chrono::seconds(120);

    // Both throw a std::system_error if the address can't be had.
    explicit HttpServer(const Address& address);
    explicit HttpServer(const std::filesystem::path& unix_socket);
    ~HttpServer();

    const Address& address() const { return address_; }
    // Connections wait until this is called.
    void start(HttpSettings settings);
    // Gives the answers that are under way a moment to go out. Afterwards, no handler is called.
    void stop();
    // Any thread may call this.
    void wake_streams();

private:
    class Connection;
    struct State;

    std::shared_ptr<State> state_;
    Address address_;
};

}  // namespace kickabout
