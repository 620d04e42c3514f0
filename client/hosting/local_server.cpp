#include "client/hosting/local_server.hpp"

#include "server/host/server.hpp"
#include "shared/system/platform.hpp"

namespace kickabout {
namespace {

constexpr int ports_to_try = 10;

std::unique_ptr<Server> open_server(const ServerContent& content, const std::optional<Hosting>& hosting,
                                    const PublicKey& player) {
    if (!hosting)
        return std::make_unique<Server>(Address::loopback(), KeyPair::random(), LobbySettings{}, content,
                                        Server::Listing::hidden);
    const KeyPair identity = KeyPair::load_or_create(user_folder(UserFolder::data) / "host-identity");
    const LobbySettings settings{.name = hosting->name,
                                 .password = hosting->password,
                                 .max_players = max_room_people,
                                 .host_key = player};
    for (std::uint16_t port = default_port;; ++port) {
        try {
            return std::make_unique<Server>(Address{.port = port}, identity, settings, content);
        } catch (const std::runtime_error&) {
            if (port == default_port + ports_to_try - 1) throw;
        }
    }
}

}  // namespace

LocalServer::LocalServer(const Catalogue& catalogue, const std::optional<Hosting>& hosting,
                         const PublicKey& player)
    : server_(open_server(ServerContent(catalogue), hosting, player)),
      thread_([this](const std::stop_token& stop) {
          server_->run([&](Duration) { return !stop.stop_requested(); });
      }) {}

LocalServer::~LocalServer() = default;

Address LocalServer::address() const {
    return server_->address();
}

void LocalServer::reload(const Catalogue& catalogue) {
    server_->post([content = ServerContent(catalogue)](Lobby& lobby) { lobby.reload(content); });
}

void LocalServer::set_paused(bool paused) {
    server_->post([paused](Lobby& lobby) { lobby.set_paused(paused); });
}

}  // namespace kickabout
