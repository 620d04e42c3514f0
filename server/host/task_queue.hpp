#pragma once

#include <functional>
#include <mutex>
#include <vector>

#include "shared/net/udp_socket.hpp"

namespace kickabout {

class Lobby;

// Work for the tick's thread from any other, which wakes it if it is asleep.
class TaskQueue {
public:
    using Task = std::function<void(Lobby&)>;

    void add(Task task);
    // These two are for the tick's thread. The second ends early for a task, a datagram or a signal.
    std::vector<Task> take();
    void wait(std::vector<SocketHandle> sockets, Duration longest);

private:
    std::mutex mutex_;
    std::vector<Task> tasks_;
    bool waiting_ = false;
    // The one thing that every system can wait for along with a socket is another socket.
    UdpSocket bell_{Address::loopback()};
};

}  // namespace kickabout
