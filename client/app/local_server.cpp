#include "client/app/local_server.hpp"

#include "server/ops/server.hpp"

namespace kickabout {

LocalServer::LocalServer(const Catalogue& catalogue) {
    auto server = std::make_unique<Server>(Address::loopback(), max_room_seats, catalogue);
    address_ = server->address();
    thread_ = std::jthread([this, server = std::move(server)] { server->run(stop_); });
}

LocalServer::~LocalServer() {
    stop_ = true;
}

}  // namespace kickabout
