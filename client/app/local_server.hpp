#pragma once

#include <atomic>
#include <thread>

#include "shared/content/catalogue.hpp"
#include "shared/net/address.hpp"

namespace kickabout {

class Server;

// The dedicated server, on a thread of the game. Solo play goes through it, so there is one code path.
class LocalServer {
public:
    explicit LocalServer(const Catalogue& catalogue);
    ~LocalServer();

    Address address() const;
    void reload(const Catalogue& catalogue);

private:
    std::unique_ptr<Server> server_;
    std::atomic<bool> stop_ = false;
    std::jthread thread_;
};

}  // namespace kickabout
