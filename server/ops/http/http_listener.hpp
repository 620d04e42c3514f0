#pragma once

#include <httplib.h>

#include <atomic>
#include <thread>

#include "server/ops/admin/commands.hpp"

namespace kickabout {

// An HTTP server on threads of its own, with limits on time and size. Add routes, bind, then start.
// Its library is slow to compile, so no other header includes this one.
class HttpListener {
public:
    explicit HttpListener(int threads);
    ~HttpListener();

    httplib::Server& server() { return server_; }
    // POST /admin, with a command as its body.
    void route_commands(Commands& commands, const std::string& origin);
    void start();

private:
    httplib::Server server_;
    std::atomic<bool> ended_ = false;
    std::jthread thread_;
};

inline constexpr const char* plain_text_type = "text/plain; charset=utf-8";
inline constexpr const char* json_type = "application/json";

}  // namespace kickabout
