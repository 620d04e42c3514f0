#include "server/ops/http/http_api.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "server/ops/api/json.hpp"
#include "server/ops/api/routes.hpp"
#include "server/ops/http/http_listener.hpp"
#include "server/web/forwarding.hpp"
#include "shared/net/keys.hpp"

namespace kickabout {
namespace {

bool bears_token(const httplib::Request& request, const std::string& token) {
    return !token.empty() && secrets_match(request.get_header_value("Authorization"), "Bearer " + token);
}

bool comes_straight_from_this_machine(const httplib::Request& request) {
    const std::optional<IpAddress> peer = IpAddress::parse(request.remote_addr);
    return peer && peer->is_loopback() && std::ranges::none_of(forwarding_headers, [&](const char* name) {
               return request.has_header(name);
           });
}

// Only what no player has written is copied. Even a room's name may be its opener's, or those of a cup's tie.
LobbyStatus without_names(LobbyStatus status) {
    for (RoomStatus& room : status.rooms) {
        room = {.mode = room.mode,
                .map = room.map,
                .rules = room.rules,
                .phase = room.phase,
                .locked = room.locked,
                .seats = room.seats,
                .bots = room.bots,
                .score = room.score,
                .state = {
                    .locked = room.state.locked, .holding = room.state.holding, .paused = room.state.paused}};
    }
    return status;
}

// Before routing, so that a stranger's body is never read or decompressed.
void require_token(httplib::Server& server, const std::string& token) {
    server.set_pre_routing_handler([token](const httplib::Request& request, httplib::Response& response) {
        const bool is_api = request.path.starts_with("/api/");
        if ((!is_api && (request.method == "GET" || request.method == "HEAD")) || bears_token(request, token))
            return httplib::Server::HandlerResponse::Unhandled;
        response.status = 401;
        response.set_header("WWW-Authenticate", "Bearer");
        const std::string why = "this needs the header 'Authorization: Bearer TOKEN'";
        response.set_content((is_api ? text_of({{"error", why}}) : why) + '\n',
                             is_api ? json_type : plain_text_type);
        return httplib::Server::HandlerResponse::Handled;
    });
}

// Negative if it can't be had.
int bind_and_get_port(httplib::Server& server, Address address) {
    if (address.port == 0) return server.bind_to_any_port(address.host.text());
    return server.bind_to_port(address.host.text(), address.port) ? address.port : -1;
}

}  // namespace

HttpApi::HttpApi(Address address, const std::string& token, Controls& controls, Commands& commands,
                 const Metrics& metrics, EventFeed& feed, const Links& links)
    : address_(address), feed_(feed), listener_(std::make_unique<HttpListener>(8 + max_event_listeners)) {
    httplib::Server& server = listener_->server();
    server.set_tcp_nodelay(true);  // or an event could wait for the last to be acknowledged
    server.Get("/healthz", [&metrics](const httplib::Request&, httplib::Response& response) {
        const bool healthy = metrics.is_ticking(Clock::now());
        response.status = healthy ? 200 : 503;
        response.set_content(healthy ? "ok\n" : "the tick loop has stalled\n", plain_text_type);
    });
    server.Get(
        "/status", [&controls, &links, token](const httplib::Request& request, httplib::Response& response) {
            const bool gives_names = bears_token(request, token) ||
                                     comes_straight_from_this_machine(request) || !links.is_private();
            response.set_header("Cache-Control", "no-store");
            response.set_content(
                text_of(json_of(gives_names ? controls.status() : without_names(controls.status()))) + '\n',
                json_type);
        });
    server.Get("/metrics", [&controls, &metrics](const httplib::Request&, httplib::Response& response) {
        response.set_content(metrics.text(controls.status()), "text/plain; version=0.0.4; charset=utf-8");
    });
    require_token(server, token);
    listener_->route_commands(commands, "HTTP");
    route_api(*listener_, commands, feed, links);

    const int port = bind_and_get_port(server, address);
    if (port < 0) {
        throw std::runtime_error(fmt::format("cannot serve HTTP on {}: {}; choose another with --http",
                                             address.to_string(), std::generic_category().message(errno)));
    }
    address_.port = static_cast<std::uint16_t>(port);
    listener_->start();
}

HttpApi::~HttpApi() {
    feed_.close();
}

}  // namespace kickabout
