#include <utility>

#include "shared/system/worker.hpp"

namespace kickabout {

struct Worker::Queue {
    std::size_t capacity;
};

Worker::Worker(std::size_t capacity) : queue_(std::make_unique<Queue>(Queue{capacity})) {}

Worker::~Worker() = default;

bool Worker::try_add(std::function<void()> job, std::size_t cost) {
    if (cost > queue_->capacity) return false;
    std::exchange(job, nullptr)();
    return true;
}

}  // namespace kickabout
