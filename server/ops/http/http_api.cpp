#include "server/ops/http/http_api.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "shared/net/keys.hpp"

#include "server/ops/http/http_listener.hpp"

namespace kickabout {
namespace {

std::string status_as_json(const LobbyStatus& status) {
    using Json = nlohmann::json;
    Json rooms = Json::array();
    for (const RoomStatus& room : status.rooms) {
        rooms.push_back({{"name", room.name},
                         {"mode", info_of(room.mode).name},
                         {"map", room.map},
                         {"rules", room.rules},
                         {"phase", name_of(room.phase)},
                         {"locked", room.locked},
                         {"seats", room.seats},
                         {"bots", room.bots},
                         {"players", room.players},
                         {"spectators", room.spectators}});
    }
    Json transports;
    for (const LinkKind kind : {LinkKind::enet, LinkKind::websocket, LinkKind::webrtc}) {
        transports[name_of(kind)] = std::ranges::count_if(status.people, [kind](const PersonStatus& person) {
            return person.connected && person.link == kind;
        });
    }
    const Json whole{{"name", status.name},
                     {"players", status.players},
                     {"max_players", status.max_players},
                     {"draining", status.draining},
                     {"database_ok", status.store_trouble.empty()},
                     {"rooms", rooms},
                     {"transports", transports}};
    return whole.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

bool bears_token(const httplib::Request& request, const std::string& token) {
    return !token.empty() && secrets_match(request.get_header_value("Authorization"), "Bearer " + token);
}

// Before routing, so that a stranger's body is never read or decompressed.
void require_token_for_writes(httplib::Server& server, const std::string& token) {
    server.set_pre_routing_handler([token](const httplib::Request& request, httplib::Response& response) {
        if (request.method == "GET" || request.method == "HEAD" || bears_token(request, token))
            return httplib::Server::HandlerResponse::Unhandled;
        response.status = 401;
        response.set_header("WWW-Authenticate", "Bearer");
        response.set_content("this needs the header 'Authorization: Bearer TOKEN'\n", plain_text_type);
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
                 const Metrics& metrics)
    : address_(address), listener_(std::make_unique<HttpListener>(8)) {
    httplib::Server& server = listener_->server();
    server.Get("/healthz", [&metrics](const httplib::Request&, httplib::Response& response) {
        const bool healthy = metrics.is_ticking(Clock::now());
        response.status = healthy ? 200 : 503;
        response.set_content(healthy ? "ok\n" : "the tick loop has stalled\n", plain_text_type);
    });
    server.Get("/status", [&controls](const httplib::Request&, httplib::Response& response) {
        response.set_content(status_as_json(controls.status()), "application/json");
    });
    server.Get("/metrics", [&controls, &metrics](const httplib::Request&, httplib::Response& response) {
        response.set_content(metrics.text(controls.status()), "text/plain; version=0.0.4; charset=utf-8");
    });
    require_token_for_writes(server, token);
    listener_->route_commands(commands, "HTTP");

    const int port = bind_and_get_port(server, address);
    if (port < 0) {
        throw std::runtime_error(fmt::format("cannot serve HTTP on {}: {}; choose another with --http",
                                             address.to_string(), std::generic_category().message(errno)));
    }
    address_.port = static_cast<std::uint16_t>(port);
    listener_->start();
}

HttpApi::~HttpApi() = default;

}  // namespace kickabout
