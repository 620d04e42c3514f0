#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "shared/net/transport.hpp"

// What passes between the tick's thread and the one that has the browsers' sockets.
namespace kickabout {

// What both know of one browser. It is also that browser's name in the mail.
struct LinkStatus {
    PeerAddress address;
    std::atomic<std::size_t> backlog = 0, waiting = 0;  // bytes on their way to the browser, and to the tick
    std::atomic<LinkKind> kind = LinkKind::websocket;
};

struct Letter {
    enum class Kind { connected, message, close, drop };

    Kind kind = Kind::message;
    std::shared_ptr<LinkStatus> link;
    Channel channel = Channel::control;
    std::vector<std::uint8_t> bytes;
    Time at;
};

class Mailbox {
public:
    void post(Letter letter) {
        const std::lock_guard lock(mutex_);
        letters_.push_back(std::move(letter));
    }

    std::vector<Letter> collect() {
        const std::lock_guard lock(mutex_);
        return std::exchange(letters_, {});
    }

private:
    std::mutex mutex_;
    std::vector<Letter> letters_;
};

}  // namespace kickabout
