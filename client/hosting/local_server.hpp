#pragma once

#include "client/session/route.hpp"
#include "shared/content/catalogue.hpp"
#include "shared/net/reachability.hpp"

namespace kickabout {

struct Hosting {
    std::string name, password;
    bool web = false;        // browsers may join too
    bool open_port = false;  // on the router
};

// The dedicated server, inside the game. Solo play goes through it too, so there is one code path. It has a
// thread of its own or, in a browser, steps from the frame loop.
class LocalServer {
public:
    // Without `hosting`, which a browser can't do, nobody else can reach it, and it keeps no league. Throws
    // if no port can be had. With a `host`, who is whoever began it from the menu, its bots wait for someone
    // to move.
    LocalServer(const Catalogue& catalogue, const std::optional<Hosting>& hosting,
                const std::optional<PublicKey>& host);
    ~LocalServer();

    // Whether the files that browsers need are here. Native only, as are the next three.
    static bool can_serve_browsers();
    Address address() const;
    // What the router has said. Nothing until it has, or if it was not to be asked.
    std::optional<Reachability> reachability() const;
    // Why this game's league is not the host's usual one, or nothing.
    std::string league_warning() const;

    // It must not outlive the server.
    std::unique_ptr<Route> route(const LinkFaults& faults);
    void update(Time now);
    void reload(const Catalogue& catalogue);
    void set_paused(bool paused);

private:
    struct Running;
    std::unique_ptr<Running> running_;
};

}  // namespace kickabout
