#include "client/hosting/local_server.hpp"

#include <fmt/format.h>

#include <thread>

#include "server/service/league_service.hpp"
#include "server/web/site.hpp"
#include "shared/net/discovery.hpp"
#include "shared/system/folders.hpp"
#include "shared/system/log.hpp"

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

// The league of a game that is hosted from the menu, in the player's data folder. Native only.
class HostedLeague {
public:
    // If that folder can't be used, the league lasts only for this game. Throws if even that can't be had.
    explicit HostedLeague(const std::shared_ptr<const Catalogue>& catalogue);

    League& league() { return *league_; }
    // Says how this differs from the player's usual league, or is empty.
    const std::string& warning() const { return warning_; }

private:
    TemporaryFolder temporary_;
    std::unique_ptr<DataFolder> folder_;
    std::unique_ptr<League> league_;
    std::string warning_;
};

HostedLeague::HostedLeague(const std::shared_ptr<const Catalogue>& catalogue) {
    const std::filesystem::path home = user_folder(UserFolder::data), usual = home / "host";
    const auto open = [&](const std::filesystem::path& folder) {
        folder_ =
            std::make_unique<DataFolder>(folder, DataFolder::IfInUse::take_another, home / "host-identity");
        league_ = std::make_unique<League>(*folder_, catalogue);
    };
    try {
        open(usual);
        if (folder_->path() != usual)
            warning_ = fmt::format(
                "Another copy of the game is hosting your league. This one has its own results, bans "
                "and moderators, in {}.",
                folder_->path().string());
    } catch (const std::runtime_error& error) {
        warning_ = fmt::format(
            "Your league can't be opened, so its bans don't apply and this game will keep nothing: {}.",
            error.what());
        open(temporary_.path());
    }
    if (!warning_.empty()) log_warning(warning_);
    folder_->log_what_is_new();
}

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
        if (hosting.web)
            on_first_free_port(default_web_port,
                               [&](Address address) { service->open_web_port({.address = address}); });
        if (hosting.open_port)
            forwarding.emplace(server->address().host, server->ports(),
                               std::bind_front(&Server::set_reachability, server.get()));
    }

    void run(const std::stop_token& stop) {
        const std::stop_callback wake(stop, [this] { server->post([](Lobby&) {}); });
        if (!service) {
            server->run([&](Duration) { return !stop.stop_requested(); });
            return server->stop();
        }
        service->run([&](Duration) {
            if (!stop.stop_requested()) return true;
            server->lobby().see_host_out();
            return false;
        });
        service->finish();
    }

    std::unique_ptr<HostedLeague> hosted;  // This and the service are null in solo play.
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
    running_->service->controls().note_league_changed();
}

void LocalServer::set_paused(bool paused) {
    running_->server->post([paused](Lobby& lobby) { lobby.set_paused(paused); });
}

}  // namespace kickabout
