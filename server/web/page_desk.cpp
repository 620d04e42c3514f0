#include "server/web/page_desk.hpp"

#include <fmt/format.h>

#include "shared/system/log.hpp"

namespace kickabout {

std::shared_ptr<void> PageDesk::open(Make make) {
    constexpr std::size_t max_waiting = 64;
    const std::lock_guard lock(mutex_);
    make_ = std::move(make);
    worker_ = std::make_unique<Worker>(max_waiting);
    return {nullptr, [this](void*) {
                std::unique_lock closing(mutex_);
                const std::unique_ptr<Worker> last = std::move(worker_);
                closing.unlock();
            }};
}

PageDesk::Answer PageDesk::ask(const PageRequest& request, const std::function<void(Site::Reply)>& done) {
    const std::lock_guard lock(mutex_);
    if (!worker_) return Answer::closed;
    const auto job = [this, request, done] {
        try {
            done(make_(request));
        } catch (const std::exception& error) {
            log_warning(fmt::format("a page could not be made: {}", error.what()));
            done({.status = 503, .text = "The server can't show that just now.\n"});
        }
    };
    return worker_->try_add(job) ? Answer::coming : Answer::busy;
}

}  // namespace kickabout
