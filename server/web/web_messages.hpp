#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "shared/net/transport.hpp"

// What passes between the tick's thread and the one that has the browsers' sockets.
namespace kickabout {

// What both threads know of one browser. It also identifies that browser in a web message.
struct LinkStatus {
    PeerAddress address;
    std::atomic<std::size_t> backlog = 0, waiting = 0;  // These count bytes to the browser and to the tick.
    std::atomic<LinkKind> kind = LinkKind::websocket;
};

struct WebMessage {
    enum class Kind { connected, message, close, drop };

    Kind kind = Kind::message;
    std::shared_ptr<LinkStatus> link;
    Channel channel = Channel::control;
    std::vector<std::uint8_t> bytes;
    Time at;
};

class WebMessageQueue {
public:
    void post(WebMessage message) {
        const std::lock_guard lock(mutex_);
        messages_.push_back(std::move(message));
    }

    std::vector<WebMessage> collect() {
        const std::lock_guard lock(mutex_);
        return std::exchange(messages_, {});
    }

private:
    std::mutex mutex_;
    std::vector<WebMessage> messages_;
};

}  // namespace kickabout
