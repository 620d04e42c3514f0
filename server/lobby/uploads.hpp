#pragma once

#include <deque>
#include <future>
#include <map>

#include "shared/content/published_art.hpp"
#include "shared/net/transport.hpp"
#include "shared/system/worker.hpp"

namespace kickabout {

// Gets the bytes of a file of art without touching the disk on the caller's thread.
class ArtReader {
public:
    // The bytes are empty if the file is unknown, or is no longer what was hashed. Those who want one file at
    // the same time share it.
    using Contents = std::shared_ptr<const std::shared_future<std::shared_ptr<const Bytes>>>;

    Contents read(const Digest& digest, const PublishedArt& art);

private:
    std::map<Digest, Contents::weak_type> in_use_;
    std::unique_ptr<Worker> worker_;  // It is made on demand, since most servers never need it.
};

// Sends clients the art that they ask for, a little each tick and in turn, so that no match notices.
// A client names a file by its digest, never by a path.
class Uploads {
public:
    explicit Uploads(Transport& transport) : transport_(transport) {}

    // Returns false if the peer is asking for more at once than a real client does.
    bool request(PeerId peer, const Digest& digest);
    bool serves(PeerId peer) const { return queues_.contains(peer); }
    void forget(PeerId peer) { queues_.erase(peer); }
    void tick(const PublishedArt& art, int bytes_per_second);

private:
    struct Queue {
        std::deque<Digest> wanted;
        ArtReader::Contents first;  // The first wanted file is read once its turn has come.
        std::size_t offset = 0;
    };

    // Returns false if the peer or the file is not ready.
    bool send_chunk(PeerId peer, Queue& queue, const PublishedArt& art);

    Transport& transport_;
    ArtReader reader_;
    std::int64_t allowance_ = 0;  // It counts bytes, and the last chunk may overdraw it.
    std::map<PeerId, Queue> queues_;
    PeerId last_served_ = 0;
};

}  // namespace kickabout
