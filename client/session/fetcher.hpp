#pragma once

#include <deque>
#include <set>

#include "shared/net/transport.hpp"
#include "shared/protocol/messages.hpp"
#include "shared/system/progress.hpp"

namespace kickabout {

// Asks a server for blobs, a few at a time, and checks what comes.
class Fetcher {
public:
    struct Fetched {
        Blob blob;
        Bytes bytes;
    };

    // Does nothing if it is already on its way.
    void add(const Blob& blob);
    bool is_fetching(const Digest& digest) const { return under_way_.contains(digest); }
    void send_requests(Transport& transport);
    // Returns true, having passed over the chunk, if it answers a request that was cancelled.
    bool skips(const Chunk& chunk);
    // Gives a blob with its last chunk. Throws a std::runtime_error if it is not what was asked for.
    std::optional<Fetched> receive(const Chunk& chunk);
    // What has been asked for will still come, and be skipped.
    void cancel();

    bool busy() const { return !under_way_.empty(); }
    const Progress& progress() const { return progress_; }

private:
    std::deque<Blob> to_ask_, asked_;
    std::set<Digest> under_way_;
    std::size_t stale_replies_ = 0;
    Bytes incoming_;
    Progress progress_;
};

}  // namespace kickabout
