#include "client/app/local_server.hpp"

#include "server/host/server.hpp"

namespace kickabout {

LocalServer::LocalServer(const Catalogue& catalogue)
    : server_(std::make_unique<Server>(Address::loopback(), KeyPair::random(), LobbySettings{},
                                       ServerContent(catalogue), Server::Listing::hidden)),
      thread_([this] { server_->run([this](Duration) { return !stop_; }); }) {}

LocalServer::~LocalServer() {
    stop_ = true;
}

Address LocalServer::address() const {
    return server_->address();
}

void LocalServer::reload(const Catalogue& catalogue) {
    server_->post([content = ServerContent(catalogue)](Lobby& lobby) { lobby.reload(content); });
}

}  // namespace kickabout
