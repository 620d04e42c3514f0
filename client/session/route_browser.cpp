#include <random>

#include "client/session/browser_transport.hpp"
#include "client/session/route.hpp"
#include "shared/net/faulty_transport.hpp"

namespace kickabout {
namespace {

// It keeps no key: whoever could pose as the server could change the page too.
class PageRoute final : public Route {
public:
    explicit PageRoute(const LinkFaults& faults) : faults_(faults) {}

    std::shared_ptr<Transport> dial(Time) override {
        return std::make_shared<FaultyTransport>(std::make_unique<BrowserTransport>(), faults_,
                                                 std::random_device{}());
    }

    bool set_faults(const LinkFaults& faults) override {
        faults_ = faults;
        return true;
    }

private:
    LinkFaults faults_;
};

}  // namespace

std::unique_ptr<Route> route_to(const HostAndPort&, const LinkFaults& faults) {
    return std::make_unique<PageRoute>(faults);
}

}  // namespace kickabout
