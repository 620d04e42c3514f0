#include "client/hosting/local_server.hpp"

#include <thread>

#include "server/host/server.hpp"
#include "server/web/site.hpp"
#include "shared/net/discovery.hpp"
#include "shared/system/folders.hpp"

namespace kickabout {
namespace {

constexpr int ports_to_try = 10;

template <class Open>
auto on_first_free_port(std::uint16_t first, Open open) {
    for (std::uint16_t port = first;; ++port) {
        try {
            return open(every_address(port));
        } catch (const std::runtime_error&) {
            if (port == first + ports_to_try - 1) throw;
        }
    }
}

std::unique_ptr<Server> open_server(const ServerContent& content, const std::optional<Hosting>& hosting,
                                    const std::optional<PublicKey>& host) {
    if (!hosting)
        return std::make_unique<Server>(Address::loopback(), KeyPair::random(),
                                        LobbySettings{.host_key = host}, content, Server::Listing::hidden);
    const KeyPair identity = KeyPair::load_or_create(user_folder(UserFolder::data) / "host-identity");
    const LobbySettings settings{.name = hosting->name,
                                 .password = hosting->password,
                                 .max_players = max_room_people,
                                 .host_key = host};
    auto server = on_first_free_port(default_port, [&](Address address) {
        return std::make_unique<Server>(address, identity, settings, content);
    });
    if (hosting->web)
        on_first_free_port(default_web_port,
                           [&](Address address) { server->open_web_port({.address = address}); });
    return server;
}

}  // namespace

struct LocalServer::Running {
    explicit Running(std::unique_ptr<Server> opened)
        : server(std::move(opened)), thread([this](const std::stop_token& stop) {
              const std::stop_callback wake(stop, [this] { server->post([](Lobby&) {}); });
              server->run([&](Duration) { return !stop.stop_requested(); });
          }) {}

    std::unique_ptr<Server> server;
    std::optional<PortForwarding> forwarding;
    std::jthread thread;
};

LocalServer::LocalServer(const Catalogue& catalogue, const std::optional<Hosting>& hosting,
                         const std::optional<PublicKey>& host)
    : running_(std::make_unique<Running>(open_server(ServerContent(catalogue), hosting, host))) {
    if (hosting && hosting->open_port)
        running_->forwarding.emplace(address().host, running_->server->ports());
}

LocalServer::~LocalServer() = default;

Address LocalServer::address() const {
    return running_->server->address();
}

std::optional<Reachability> LocalServer::reachability() const {
    return running_->forwarding ? running_->forwarding->reachability() : std::nullopt;
}

bool LocalServer::can_serve_browsers() {
    return Site().is_built();
}

std::unique_ptr<Route> LocalServer::route(const LinkFaults& faults) {
    return route_to_local(address().port, faults);
}

void LocalServer::update(Time) {}

void LocalServer::reload(const Catalogue& catalogue) {
    running_->server->post([content = ServerContent(catalogue)](Lobby& lobby) { lobby.reload(content); });
}

void LocalServer::set_paused(bool paused) {
    running_->server->post([paused](Lobby& lobby) { lobby.set_paused(paused); });
}

}  // namespace kickabout
