#pragma once

#include <deque>
#include <memory>
#include <set>

#include "client/session/art_cache.hpp"
#include "shared/content/published_art.hpp"
#include "shared/net/transport.hpp"
#include "shared/protocol/download_messages.hpp"
#include "shared/system/progress.hpp"

namespace kickabout {

// Asks a server for blobs, a few at a time, and checks what comes.
class Fetcher {
public:
    struct Fetched {
        Blob blob;
        Bytes bytes;
    };

    // Does nothing if the blob is already on its way.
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

// Gets the client a catalogue of its server's characters and of its room's map. It fetches only files that
// are in neither its own content nor its cache, and a picture only once it is to be shown. Its methods throw
// a std::runtime_error on failure.
class Downloader {
public:
    Downloader(std::shared_ptr<const Catalogue> own, ArtCache cache);

    void begin(const Blob& manifest, Transport& transport);
    void want_map(const std::string& name) { map_ = name; }
    // Asks the server for the files that are now wanted.
    void update(Transport& transport);
    // Returns false for what is left of a download that was overtaken.
    bool receive(const Chunk& chunk, Transport& transport);
    // Call this when the link is gone and no more replies will come.
    void abandon();

    bool has_characters() const { return built_ && built_->manifest == manifest_blob_; }
    // Returns whether `catalogue()` knows all that the server does of that map.
    bool has_map(const std::string& name) const {
        return catalogue_ == own_ ? has_characters() : built_ && built_->map == name;
    }
    std::vector<std::string> map_names(Mode mode) const;
    std::string map_title(const std::string& name) const;
    const Progress& progress() const { return fetcher_.progress(); }
    // Gives a new object for each map, if the server's content is not the client's own.
    const std::shared_ptr<const Catalogue>& catalogue() const { return catalogue_; }

private:
    struct Built {
        Blob manifest;
        std::string map;
        bool operator==(const Built&) const = default;
    };
    struct Picture {
        Blob blob;
        std::shared_ptr<RemotePicture> remote;
    };

    void read_manifest(const Bytes& bytes);
    void build_catalogue(const Manifest& manifest);
    // Starts to fetch the blob if it is not here.
    std::optional<std::filesystem::path> find(const Blob& blob);

    std::shared_ptr<const Catalogue> own_, catalogue_;
    PublishedArt own_art_;
    ArtCache cache_;
    Fetcher fetcher_;
    std::optional<Blob> manifest_blob_;
    std::optional<Manifest> manifest_;  // This stays empty if the server's manifest is the client's own.
    std::string map_;
    std::optional<Built> built_;  // `catalogue_` was made from this.
    std::map<Digest, std::filesystem::path> have_;
    std::vector<Picture> absent_pictures_;
};

}  // namespace kickabout
