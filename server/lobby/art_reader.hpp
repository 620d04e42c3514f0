#pragma once

#include <future>

#include "shared/content/published_art.hpp"
#include "shared/system/worker.hpp"

namespace kickabout {

// Gets the bytes of a file of art without touching the disk on the caller's thread.
class ArtReader {
public:
    // Empty if the file is unknown, or is no longer what was hashed. Those who want one file at the same time
    // share it.
    using Contents = std::shared_ptr<const std::shared_future<std::shared_ptr<const Bytes>>>;

    Contents read(const Digest& digest, const PublishedArt& art);

private:
    std::map<Digest, Contents::weak_type> in_use_;
    std::unique_ptr<Worker> worker_;  // most servers never need it
};

}  // namespace kickabout
