#pragma once

#include "server/ops/admin/commands.hpp"
#include "server/ops/http/metrics.hpp"

namespace kickabout {

class HttpListener;

// /healthz, /status and /metrics for anyone, and /admin for whoever has the token.
class HttpApi {
public:
    // An empty token lets nobody in. Throws if the address can't be had.
    HttpApi(Address address, const std::string& token, Controls& controls, Commands& commands,
            const Metrics& metrics);
    ~HttpApi();

    Address address() const { return address_; }

private:
    Address address_;
    std::unique_ptr<HttpListener> listener_;
};

}  // namespace kickabout
