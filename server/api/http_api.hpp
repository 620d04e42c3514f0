#pragma once

#include "server/admin/command_runner.hpp"
#include "server/api/event_feed.hpp"
#include "server/api/metrics.hpp"
#include "server/http/http_server.hpp"

namespace kickabout {

// The --http port: /healthz, /status and /metrics for anyone, and /admin and /api/v1 for whoever has the
// token. A private server's /status names nobody to a stranger.
class HttpApi {
public:
    static constexpr int max_event_listeners = 128;

    // An empty token lets nobody in. Throws if the address can't be had.
    HttpApi(const Address& address, std::string token, Controls& controls, CommandRunner& commands,
            const Metrics& metrics, EventFeed& feed, const Links& links);
    ~HttpApi();

    Address address() const { return server_.address(); }

private:
    void route(const HttpRequest& request, const Respond& respond);
    void route_api(const std::string& name, const HttpRequest& request, const Respond& respond);
    void answer_later(const Respond& respond, const char* type,
                      const std::function<std::string(const Queries&)>& make);
    HttpResponse events_for(const HttpRequest& request);

    const std::string token_;
    Controls& controls_;
    CommandRunner& commands_;
    const Metrics& metrics_;
    EventFeed& feed_;
    const Links& links_;
    // Each listener holds a copy of this, which is how they are counted.
    const std::shared_ptr<int> listener_ticket_ = std::make_shared<int>();
    HttpServer server_;
};

// Takes POST /admin on a Unix socket in the data folder. The file's permissions are its only guard.
class AdminSocket {
public:
    // Throws if the socket can't be made.
    AdminSocket(const std::filesystem::path& data_dir, const Address& game, CommandRunner& commands);
    ~AdminSocket();

    const std::filesystem::path& file() const { return file_; }

private:
    const std::filesystem::path file_;
    std::optional<HttpServer> server_;
};

}  // namespace kickabout
