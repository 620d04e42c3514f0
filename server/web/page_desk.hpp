#pragma once

#include <functional>
#include <mutex>

#include "server/web/site.hpp"
#include "shared/system/worker.hpp"

namespace kickabout {

struct PageRequest {
    std::string name, query, cookies;
};

// Has pages made on a thread of their own, since they wait for the database, so that they hold up no download
// or join. Safe from any thread.
class PageDesk {
public:
    using Make = std::function<Site::Reply(const PageRequest&)>;
    enum class Answer { coming, busy, closed };

    // Until the result is destroyed, which waits for the pages that are under way.
    [[nodiscard]] std::shared_ptr<void> open(Make make);
    // `done` is called on the pages' thread.
    Answer ask(const PageRequest& request, const std::function<void(Site::Reply)>& done);

private:
    std::mutex mutex_;
    Make make_;
    std::unique_ptr<Worker> worker_;
};

}  // namespace kickabout
