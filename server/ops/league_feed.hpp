#pragma once

#include <atomic>
#include <mutex>

#include "server/lobby/lobby.hpp"
#include "server/ops/store/store_writer.hpp"

namespace kickabout {

// Keeps the lobby's copy of the league up to date with the database. It reads on the store's thread, and so
// keeps trying while the disk is in trouble. It must outlive the writer's thread.
class LeagueFeed {
public:
    LeagueFeed(Store& store, std::shared_ptr<const Catalogue> catalogue)
        : store_(store), catalogue_(std::move(catalogue)) {}

    // The members, the mutes, the latest cup and the table. Throws if the database can't be read.
    void read_all();
    bool try_read_all();
    void read_table();
    void use(std::shared_ptr<const Catalogue> catalogue);

    // On the tick's thread: whatever has been read since the last call.
    void deliver(Lobby& lobby);

private:
    Store& store_;
    std::int64_t last_match_ = 0;
    int corrections_ = 0;

    std::mutex mutex_;
    std::shared_ptr<const Catalogue> catalogue_;
    std::vector<std::function<void(Lobby&)>> news_;
    std::atomic<bool> has_news_ = false;
};

}  // namespace kickabout
