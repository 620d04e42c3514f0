#pragma once

#include <atomic>

#include "server/web/site.hpp"
#include "shared/net/rate_limit.hpp"

namespace kickabout {

// Answers a request for one of the league's pages, now or later. It must not wait.
using Pages =
    std::function<void(const std::string& name, const HttpRequest& request, const Respond& respond)>;

// Sends each request on the web port to the site, to the league's pages or to the game.
class WebRoutes {
public:
    using OnUpgrade = std::function<void(SocketHandle, const HttpRequest&, const IpAddress& sender)>;

    WebRoutes(const WebSettings& settings, const std::atomic<int>& people_per_address, OnUpgrade on_upgrade)
        : site_(settings),
          proxies_(settings.trusted_proxies),
          public_url_(Url::parse(settings.public_url)),
          people_per_address_(people_per_address),
          on_upgrade_(std::move(on_upgrade)) {}

    HttpSettings with(Pages pages);
    // Any thread may call this.
    Time last_request() const { return last_request_; }

private:
    void route(const HttpRequest& request, const Pages& pages, const Respond& respond);
    bool is_from_another_site(const HttpRequest& request) const;

    const Site site_;
    const std::vector<IpRange> proxies_;
    const std::optional<Url> public_url_;
    const std::atomic<int>& people_per_address_;
    OnUpgrade on_upgrade_;
    HostLimits<HostId> requests_;
    std::atomic<Time> last_request_;
    bool warned_of_proxy_ = false;
};

}  // namespace kickabout
