#pragma once

#include <deque>
#include <fstream>
#include <map>

#include "shared/content/published_art.hpp"
#include "shared/net/transport.hpp"

namespace kickabout {

// Sends clients the art that they ask for, a little each tick and in turn, so that no match notices.
// A client names a file by its digest, never by a path.
class Uploads {
public:
    explicit Uploads(Transport& transport) : transport_(transport) {}

    // Returns false if the peer is asking for more at once than a real client does.
    bool request(PeerId peer, const Digest& digest);
    void forget(PeerId peer) { queues_.erase(peer); }
    void tick(const PublishedArt& art, int bytes_per_second);

private:
    struct Queue {
        std::deque<Digest> wanted;
        std::uint32_t offset = 0;  // into the first
        std::ifstream file;
    };

    void send_chunk(PeerId peer, Queue& queue, const PublishedArt& art);

    Transport& transport_;

    std::map<PeerId, Queue> queues_;
    PeerId last_served_ = 0;
};

}  // namespace kickabout
