#include "client/app/local_server.hpp"

#include "server/host/server.hpp"

namespace kickabout {

LocalServer::LocalServer(const Catalogue& catalogue)
    : server_(std::make_unique<Server>(Address::loopback(), max_room_seats, catalogue)),
      thread_([this] { server_->run(stop_); }) {}

LocalServer::~LocalServer() {
    stop_ = true;
}

Address LocalServer::address() const {
    return server_->address();
}

void LocalServer::reload(const Catalogue& catalogue) {
    server_->post([catalogue](Lobby& lobby) { lobby.reload(catalogue); });
}

}  // namespace kickabout
