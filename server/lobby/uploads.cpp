#include "server/lobby/uploads.hpp"

#include "shared/protocol/codec.hpp"

namespace kickabout {
namespace {

// ENet's window. More would only wait in memory.
constexpr std::size_t max_backlog_bytes = 64 << 10;

}  // namespace

bool Uploads::request(PeerId peer, const Digest& digest) {
    std::deque<Digest>& wanted = queues_[peer].wanted;
    wanted.push_back(digest);
    return wanted.size() <= 2 * Fetch::max_outstanding;  // a reload can overlap two downloads
}

void Uploads::tick(const PublishedArt& art, int bytes_per_second) {
    int chunks_left = std::max<int>(1, bytes_per_second / ticks_per_second / Chunk::max_bytes);
    for (std::size_t blocked = 0; chunks_left > 0 && blocked < queues_.size();) {
        auto turn = queues_.upper_bound(last_served_);
        if (turn == queues_.end()) turn = queues_.begin();
        last_served_ = turn->first;
        if (transport_.backlog(turn->first) >= max_backlog_bytes) {
            ++blocked;
            continue;
        }
        send_chunk(turn->first, turn->second, art);
        if (turn->second.wanted.empty()) queues_.erase(turn);
        blocked = 0;
        --chunks_left;
    }
}

// Whatever can't be found or read ends short, and the client finds that its digest is wrong.
void Uploads::send_chunk(PeerId peer, Queue& queue, const PublishedArt& art) {
    const Digest& digest = queue.wanted.front();
    Chunk chunk{.last = true};
    if (digest == art.manifest_blob().digest) {
        const std::span rest = std::span(art.manifest()).subspan(queue.offset);
        chunk.bytes.assign(rest.begin(), rest.begin() + std::min(rest.size(), Chunk::max_bytes));
        chunk.last = chunk.bytes.size() == rest.size();
    } else if (const PublishedArt::File* file = art.find(digest)) {
        if (queue.offset == 0) queue.file = std::ifstream(file->path, std::ios::binary);
        chunk.bytes.resize(std::min<std::size_t>(file->size - queue.offset, Chunk::max_bytes));
        queue.file.read(reinterpret_cast<char*>(chunk.bytes.data()), std::ssize(chunk.bytes));
        chunk.last = !queue.file || queue.offset + chunk.bytes.size() == file->size;
    }
    transport_.send(peer, Channel::control, encoded(chunk));
    queue.offset = chunk.last ? 0 : queue.offset + chunk.bytes.size();
    if (chunk.last) queue.wanted.pop_front();
}

}  // namespace kickabout
