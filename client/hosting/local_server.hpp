#pragma once

#include "client/session/route.hpp"
#include "shared/content/catalogue.hpp"
#include "shared/net/reachability.hpp"

namespace kickabout {

struct Hosting {
    std::string name, password;
    bool web = false;        // Browsers may join too.
    bool open_port = false;  // The router is asked to open the port.
};

// The dedicated server, inside the game. Solo play goes through it too, so there is one code path. It has a
// thread of its own or, in a browser, steps from the frame loop.
class LocalServer {
public:
    // Without `hosting`, which a browser can't do, nobody else can reach the server, and it keeps no league.
    // `host` is whoever began it from the menu; with one, its bots wait for someone to move. Throws if no
    // port can be had.
    LocalServer(const Catalogue& catalogue, const std::optional<Hosting>& hosting,
                const std::optional<PublicKey>& host);
    ~LocalServer();

    // Returns whether the files that browsers need are here. Only the native game has this and the next
    // three.
    static bool can_serve_browsers();
    Address address() const;
    // Gives what the router has said, or nothing if it has not answered or was not to be asked.
    std::optional<Reachability> reachability() const;
    // Returns why this game's league is not the host's usual one, or an empty string.
    std::string league_warning() const;

    // The route must not outlive the server.
    std::unique_ptr<Route> route(const LinkFaults& faults);
    void update(Time now);
    void reload(const Catalogue& catalogue);
    void set_paused(bool paused);

private:
    struct Running;
    std::unique_ptr<Running> running_;
};

}  // namespace kickabout
