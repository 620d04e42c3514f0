#include <future>
#include <thread>

#include "client/session/dialler.hpp"
#include "client/session/known_servers.hpp"
#include "client/session/route.hpp"

namespace kickabout {
namespace {

class UdpRoute : public Route {
public:
    UdpRoute(Address server, const LinkFaults& faults) : dialler_(server, faults) {}

    std::shared_ptr<Transport> dial(Time now) override { return dialler_(now); }
    bool set_faults(const LinkFaults& faults) override { return dialler_.set_faults(faults); }
    Duration time_to_leave() const override { return dialler_.faults().time_to_leave(); }

protected:
    void aim_at(Address server) { dialler_ = {server, dialler_.faults()}; }

private:
    Dialler dialler_;
};

class NamedRoute final : public UdpRoute {
public:
    NamedRoute(const HostAndPort& server, const LinkFaults& faults) : UdpRoute({}, faults), server_(server) {
        std::packaged_task lookup([server] { return resolve(server); });
        lookup_ = lookup.get_future();
        std::thread(std::move(lookup)).detach();  // Cancelling must never wait for the lookup.
    }

    bool is_ready() override {
        if (lookup_.valid() && lookup_.wait_for(Duration{}) == std::future_status::ready)
            aim_at(lookup_.get());
        return !lookup_.valid();
    }

    std::optional<PublicKey> known_key() const override { return KnownServers::of_user().key_of(server_); }
    void remember_key(const PublicKey& key) override { KnownServers::of_user().trust(server_, key); }

private:
    HostAndPort server_;
    std::future<Address> lookup_;
};

}  // namespace

std::unique_ptr<Route> route_to(const HostAndPort& server, const LinkFaults& faults) {
    return std::make_unique<NamedRoute>(server, faults);
}

std::unique_ptr<Route> route_to_local(std::uint16_t port, const LinkFaults& faults) {
    return std::make_unique<UdpRoute>(Address::loopback(port), faults);
}

}  // namespace kickabout
