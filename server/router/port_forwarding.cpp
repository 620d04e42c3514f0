#include "server/router/port_forwarding.hpp"

#include <condition_variable>
#include <utility>

namespace kickabout {
namespace {

// This is far sooner than a lease needs, since a router forgets them all when it restarts.
constexpr std::chrono::seconds renewal_period(45);

}  // namespace

PortForwarding::PortForwarding(const IpAddress& own, const std::vector<ForwardedPort>& ports,
                               const std::function<void(const Reachability&)>& on_change)
    : thread_([=, this](const std::stop_token& stop) {
          Leases leases(ports, {[&] { return find_upnp_router(own.is_any() ? IpAddress() : own); },
                                [&] { return stop.stop_requested() ? nullptr : find_nat_pmp_router(); }});
          while (!stop.stop_requested()) {
              const Reachability found = leases.renew();
              if (reachability() != found && on_change && !stop.stop_requested()) on_change(found);
              std::unique_lock lock(mutex_);
              reachability_ = found;
              std::condition_variable_any().wait_for(lock, stop, renewal_period, [] { return false; });
          }
      }) {}

std::optional<Reachability> PortForwarding::reachability() const {
    const std::lock_guard lock(mutex_);
    return reachability_;
}

}  // namespace kickabout
