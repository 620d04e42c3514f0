#include "server/ops/http/http_listener.hpp"

#include "shared/system/sockets.hpp"

namespace kickabout {

HttpListener::HttpListener(int threads) {
    server_.new_task_queue = [threads] { return new httplib::ThreadPool(threads); };
    // Each open connection holds a thread, so none is kept.
    server_.set_keep_alive_max_count(1)
        .set_keep_alive_timeout(1)
        .set_read_timeout(std::chrono::seconds(1))
        .set_write_timeout(std::chrono::seconds(2))
        .set_payload_max_length(4096)
        .set_socket_options(allow_quick_rebind)
        .set_default_headers({{"X-Content-Type-Options", "nosniff"}});
    server_.set_exception_handler([](const auto&, httplib::Response& response, const std::exception_ptr&) {
        response.status = 503;
        response.set_content("the game is not answering\n", plain_text_type);
    });
}

HttpListener::~HttpListener() {
    server_.stop();
}

void HttpListener::route_commands(Commands& commands, const std::string& origin) {
    server_.Post("/admin", [&commands, origin](const httplib::Request& request, httplib::Response& response) {
        const CommandReply reply = commands.run(request.body, origin);
        response.status = reply.http_status();
        response.set_content(reply.text + '\n', plain_text_type);
    });
}

void HttpListener::start() {
    thread_ = std::jthread([this] {
        server_.listen_after_bind();
        ended_ = true;
    });
    // Until it is running, the library ignores `stop`.
    while (!server_.is_running() && !ended_) std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

}  // namespace kickabout
