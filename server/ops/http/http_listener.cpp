#include "server/ops/http/http_listener.hpp"

#include "server/web/limits.hpp"
#include "shared/system/sockets.hpp"

namespace kickabout {
namespace {

// The library accepts every connection and queues it for a thread, so without this a crowd would use up the
// process's file descriptors. Waiting here leaves the rest with the kernel.
class BoundedPool final : public httplib::TaskQueue {
public:
    // Newer versions of the library return a bool.
    using Accepted = decltype(std::declval<httplib::TaskQueue&>().enqueue({}));

    BoundedPool(int threads, int max_connections) : pool_(threads), free_(max_connections) {}

    Accepted enqueue(std::function<void()> serve) override {
        std::unique_lock lock(mutex_);
        freed_.wait(lock, [this] { return free_ > 0; });
        --free_;
        lock.unlock();
        return pool_.enqueue([this, serve = std::move(serve)] {
            serve();
            const std::lock_guard done(mutex_);
            ++free_;
            freed_.notify_one();
        });
    }
    void shutdown() override { pool_.shutdown(); }

private:
    httplib::ThreadPool pool_;
    std::mutex mutex_;
    std::condition_variable freed_;
    int free_;
};

}  // namespace

HttpListener::HttpListener(int threads) {
    server_.new_task_queue = [threads] {
        return new BoundedPool(threads, web_limits::share_descriptors().http);
    };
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
