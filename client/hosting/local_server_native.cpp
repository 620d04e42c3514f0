#include "client/hosting/local_server.hpp"

#include <thread>

#include "client/hosting/hosted_league.hpp"
#include "server/web/site.hpp"
#include "shared/net/discovery.hpp"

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

}  // namespace

struct LocalServer::Running {
    Running(const ServerContent& content, const std::optional<PublicKey>& host)
        : server(std::make_unique<Server>(Address::loopback(), KeyPair::random(),
                                          LobbySettings{.host_key = host}, content,
                                          Server::Listing::hidden)) {}

    Running(const ServerContent& content, const std::optional<PublicKey>& host, const Hosting& hosting)
        : hosted(std::make_unique<HostedLeague>(content.catalogue)) {
        const LobbySettings settings{.name = hosting.name,
                                     .password = hosting.password,
                                     .max_players = max_room_people,
                                     .host_key = host};
        League& league = hosted->league();
        const std::vector<EventQueue::Consumer> consumers{std::bind_front(&League::consume, &league)};
        server = on_first_free_port(default_port, [&](Address address) {
            return std::make_unique<Server>(address, league.folder.keys(), settings, content,
                                            Server::Listing::listed, consumers);
        });
        service = std::make_unique<LeagueService>(league, *server, ConfigSource{},
                                                  ServerSetup{{.lobby = settings}, content});
        service->answer = [&to = *service, &by = *hosted](const Command& command) { by.answer(to, command); };
        if (hosting.web)
            on_first_free_port(default_web_port,
                               [&](Address address) { service->open_web_port({.address = address}); });
        if (hosting.open_port)
            forwarding.emplace(server->address().host, server->ports(),
                               std::bind_front(&Server::set_reachability, server.get()));
    }

    void run(const std::stop_token& stop) {
        const std::stop_callback wake(stop, [this] { server->post([](Lobby&) {}); });
        if (!service) return server->run([&](Duration) { return !stop.stop_requested(); });
        service->run([&](Duration) {
            if (!stop.stop_requested()) return true;
            server->lobby().see_host_out();
            return false;
        });
        service->finish();
    }

    std::unique_ptr<HostedLeague> hosted;  // null in solo play, as the service is
    std::unique_ptr<Server> server;
    std::unique_ptr<LeagueService> service;
    std::optional<PortForwarding> forwarding;
    std::jthread thread;
};

LocalServer::LocalServer(const Catalogue& catalogue, const std::optional<Hosting>& hosting,
                         const std::optional<PublicKey>& host)
    : running_(hosting ? std::make_unique<Running>(ServerContent(catalogue), host, *hosting)
                       : std::make_unique<Running>(ServerContent(catalogue), host)) {
    running_->thread =
        std::jthread([&running = *running_](const std::stop_token& stop) { running.run(stop); });
}

LocalServer::~LocalServer() = default;

Address LocalServer::address() const {
    return running_->server->address();
}

std::optional<Reachability> LocalServer::reachability() const {
    return running_->forwarding ? running_->forwarding->reachability() : std::nullopt;
}

std::string LocalServer::league_warning() const {
    return running_->hosted ? running_->hosted->warning() : "";
}

std::optional<Listing> LocalServer::take_listing() {
    return running_->hosted ? running_->hosted->take_listing() : std::nullopt;
}

bool LocalServer::can_serve_browsers() {
    return Site().is_built();
}

std::unique_ptr<Route> LocalServer::route(const LinkFaults& faults) {
    return route_to_local(address().port, faults);
}

void LocalServer::update(Time) {}

void LocalServer::reload(const Catalogue& catalogue) {
    const ServerContent content(catalogue);
    if (!running_->service) return running_->server->post([content](Lobby& lobby) { lobby.reload(content); });
    running_->service->controls().use(content);
    running_->service->commands().on_league_changed();
}

void LocalServer::set_paused(bool paused) {
    running_->server->post([paused](Lobby& lobby) { lobby.set_paused(paused); });
}

}  // namespace kickabout
