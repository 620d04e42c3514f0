#include "server/lobby/uploads.hpp"

#include "shared/protocol/codec.hpp"

namespace kickabout {
namespace {

// This is ENet's window. More would only wait in memory.
constexpr std::size_t max_backlog_bytes = 64 << 10;
// These are the encryption's tag and the transport's headers.
constexpr int bytes_added_to_a_chunk = 16 + 10;

}  // namespace

ArtReader::Contents ArtReader::read(const Digest& digest, const PublishedArt& art) {
    std::erase_if(in_use_, [](const auto& entry) { return entry.second.expired(); });
    if (Contents shared = in_use_[digest].lock()) return shared;

    const auto promise = std::make_shared<std::promise<std::shared_ptr<const Bytes>>>();
    auto contents = std::make_shared<Contents::element_type>(promise->get_future());
    in_use_[digest] = contents;
    const PublishedArt::File* file = art.find(digest);
    if (file && !file->bytes) {
        if (!worker_) worker_ = std::make_unique<Worker>(Manifest::max_files);
        const auto load = [promise, digest, path = file->path] {
            Bytes bytes = bytes_of(path).value_or(Bytes{});
            promise->set_value(
                std::make_shared<const Bytes>(digest_of(bytes) == digest ? std::move(bytes) : Bytes{}));
        };
        if (worker_->try_add(load)) return contents;
    }
    const bool is_manifest = digest == art.manifest_blob().digest;
    promise->set_value(file && file->bytes
                           ? file->bytes
                           : std::make_shared<const Bytes>(is_manifest ? art.manifest() : Bytes{}));
    return contents;
}

bool Uploads::request(PeerId peer, const Digest& digest) {
    std::deque<Digest>& wanted = queues_[peer].wanted;
    wanted.push_back(digest);
    return wanted.size() <= 2 * Fetch::max_outstanding;  // A reload can overlap two downloads.
}

void Uploads::tick(const PublishedArt& art, int bytes_per_second) {
    allowance_ = std::min<std::int64_t>(allowance_, 0) + bytes_per_second / ticks_per_second;
    for (std::size_t blocked = 0; allowance_ > 0 && blocked < queues_.size();) {
        auto turn = queues_.upper_bound(last_served_);
        if (turn == queues_.end()) turn = queues_.begin();
        last_served_ = turn->first;
        blocked = send_chunk(turn->first, turn->second, art) ? 0 : blocked + 1;
        if (turn->second.wanted.empty()) queues_.erase(turn);
    }
}

// Whatever can't be found or read is sent empty, and the client finds that its digest is wrong.
bool Uploads::send_chunk(PeerId peer, Queue& queue, const PublishedArt& art) {
    if (transport_.backlog(peer) >= max_backlog_bytes) return false;
    if (!queue.first) queue.first = reader_.read(queue.wanted.front(), art);
    if (queue.first->wait_for(Duration{}) != std::future_status::ready) return false;

    const std::span rest = std::span(*queue.first->get()).subspan(queue.offset);
    const std::size_t size = std::min(rest.size(), Chunk::max_bytes);
    const Chunk chunk{size == rest.size(), {rest.begin(), rest.begin() + size}};
    const Bytes message = encoded(chunk);
    transport_.send(peer, Channel::control, message);
    allowance_ -= std::ssize(message) + bytes_added_to_a_chunk;
    queue.offset = chunk.last ? 0 : queue.offset + size;
    if (!chunk.last) return true;
    queue.wanted.pop_front();
    queue.first.reset();
    return true;
}

}  // namespace kickabout
