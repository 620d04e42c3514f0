#pragma once

#include <deque>
#include <memory>

#include "client/session/art_cache.hpp"
#include "shared/content/published_art.hpp"
#include "shared/net/transport.hpp"

namespace kickabout {

// Gets the client a catalogue with the same maps and characters as its server's, fetching only the files
// that are in neither its own content nor its cache. Its methods throw a std::runtime_error on failure.
class Downloader {
public:
    Downloader(std::shared_ptr<const Catalogue> own, ArtCache cache);

    void begin(const Blob& manifest, Transport& transport);
    // Returns false for what is left of a download that was overtaken.
    bool receive(const Chunk& chunk, Transport& transport);
    // For when the link is gone, and no more replies will come.
    void abandon();

    bool busy() const { return !asked_.empty() || !to_ask_.empty(); }
    std::uint64_t bytes_done() const { return bytes_done_; }
    std::uint64_t bytes_wanted() const { return bytes_wanted_; }
    // Another object after each download.
    const std::shared_ptr<const Catalogue>& catalogue() const { return catalogue_; }

private:
    void read_manifest(const Bytes& bytes);
    void carry_on(Transport& transport);

    std::shared_ptr<const Catalogue> own_, catalogue_;
    PublishedArt own_art_;
    ArtCache cache_;

    Blob manifest_blob_;
    std::optional<Blob> finished_;  // the manifest that `catalogue_` was made from
    Manifest manifest_;
    std::map<Digest, std::filesystem::path> have_;
    std::deque<Blob> to_ask_, asked_;
    std::size_t stale_replies_ = 0;  // to a download that was overtaken by another
    Bytes incoming_;
    std::uint64_t bytes_done_ = 0, bytes_wanted_ = 0;
};

}  // namespace kickabout
