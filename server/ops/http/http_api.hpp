#pragma once

#include "server/ops/admin/commands.hpp"
#include "server/ops/api/event_feed.hpp"
#include "server/ops/http/metrics.hpp"
#include "shared/net/address.hpp"

namespace kickabout {

class HttpListener;

// /healthz, /status and /metrics for anyone, and /admin and /api/v1 for whoever has the token. A private
// server's /status names nobody to a stranger.
class HttpApi {
public:
    // An empty token lets nobody in. Throws if the address can't be had.
    HttpApi(Address address, const std::string& token, Controls& controls, Commands& commands,
            const Metrics& metrics, EventFeed& feed, const Links& links);
    ~HttpApi();

    Address address() const { return address_; }

private:
    Address address_;
    EventFeed& feed_;
    std::unique_ptr<HttpListener> listener_;
};

}  // namespace kickabout
