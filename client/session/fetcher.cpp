#include "client/session/fetcher.hpp"

#include <utility>

#include "shared/content/published_art.hpp"
#include "shared/protocol/codec.hpp"

namespace kickabout {

void Fetcher::add(const Blob& blob) {
    if (!busy()) progress_ = {};
    if (!under_way_.insert(blob.digest).second) return;
    to_ask_.push_back(blob);
    progress_.wanted += blob.size;
}

void Fetcher::send_requests(Transport& transport) {
    for (; !to_ask_.empty() && asked_.size() < Fetch::max_outstanding; to_ask_.pop_front()) {
        transport.send(0, Channel::control, encoded(Fetch{to_ask_.front().digest}));
        asked_.push_back(to_ask_.front());
    }
}

bool Fetcher::skips(const Chunk& chunk) {
    if (stale_replies_ == 0) return false;
    stale_replies_ -= chunk.last;
    return true;
}

std::optional<Fetcher::Fetched> Fetcher::receive(const Chunk& chunk) {
    if (asked_.empty() || incoming_.size() + chunk.bytes.size() > asked_.front().size)
        throw std::runtime_error("the server sent more than was asked for");
    if (!chunk.last && chunk.bytes.size() < Chunk::max_bytes)
        throw std::runtime_error("the server is dragging out a download");
    incoming_.insert(incoming_.end(), chunk.bytes.begin(), chunk.bytes.end());
    progress_.done += chunk.bytes.size();
    if (!chunk.last) return std::nullopt;

    Fetched fetched{asked_.front(), std::exchange(incoming_, {})};
    asked_.pop_front();
    under_way_.erase(fetched.blob.digest);
    if (fetched.bytes.size() != fetched.blob.size || digest_of(fetched.bytes) != fetched.blob.digest) {
        throw std::runtime_error(
            "a file changed on the server during the download; ask the host to reload its content");
    }
    return fetched;
}

void Fetcher::cancel() {
    const std::size_t still_to_come = stale_replies_ + asked_.size();
    *this = {};
    stale_replies_ = still_to_come;
}

}  // namespace kickabout
