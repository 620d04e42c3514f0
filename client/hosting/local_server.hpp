#pragma once

#include <thread>

#include "shared/content/catalogue.hpp"
#include "shared/net/address.hpp"
#include "shared/net/keys.hpp"

namespace kickabout {

class Server;

struct Hosting {
    std::string name, password;
};

// The dedicated server, on a thread of the game. Solo play goes through it too, so there is one code path.
class LocalServer {
public:
    // Without `hosting` it is on loopback, and unlisted. Throws if no port can be had.
    LocalServer(const Catalogue& catalogue, const std::optional<Hosting>& hosting, const PublicKey& player);
    ~LocalServer();

    Address address() const;
    void reload(const Catalogue& catalogue);
    void set_paused(bool paused);

private:
    std::unique_ptr<Server> server_;
    std::jthread thread_;
};

}  // namespace kickabout
