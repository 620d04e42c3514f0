#include "server/host/task_queue.hpp"

#include <array>
#include <utility>

namespace kickabout {

void TaskQueue::add(Task task) {
    const std::lock_guard lock(mutex_);
    tasks_.push_back(std::move(task));
    if (std::exchange(waiting_, false)) bell_.send(bell_.address(), std::array<std::uint8_t, 1>{});
}

std::vector<TaskQueue::Task> TaskQueue::take() {
    const std::lock_guard lock(mutex_);
    waiting_ = false;
    return std::exchange(tasks_, {});
}

void TaskQueue::wait(std::vector<SocketHandle> sockets, Duration longest) {
    std::unique_lock lock(mutex_);
    if (!tasks_.empty()) return;
    waiting_ = true;
    lock.unlock();
    sockets.push_back(bell_.handle());
    if (std::array<std::uint8_t, 1> ring{}; wait_for_datagram(sockets, longest)) bell_.receive(ring);
}

}  // namespace kickabout
