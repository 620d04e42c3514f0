#include "client/session/downloader.hpp"

#include <utility>

#include <fmt/core.h>

#include "shared/protocol/codec.hpp"

namespace kickabout {

Downloader::Downloader(std::shared_ptr<const Catalogue> own, ArtCache cache)
    : own_(std::move(own)), catalogue_(own_), own_art_(*own_), cache_(std::move(cache)) {}

void Downloader::abandon() {
    stale_replies_ = 0;
    asked_.clear();
    to_ask_.clear();
    incoming_.clear();
    manifest_ = {};
    bytes_done_ = bytes_wanted_ = 0;
}

void Downloader::begin(const Blob& manifest, Transport& transport) {
    const std::size_t still_to_come = stale_replies_ + asked_.size();
    abandon();
    stale_replies_ = still_to_come;
    if (manifest == own_art_.manifest_blob()) {
        catalogue_ = own_;
        finished_ = manifest;
    }
    if (manifest == finished_) return;
    manifest_blob_ = manifest;
    to_ask_.push_back(manifest);
    carry_on(transport);
}

bool Downloader::receive(const Chunk& chunk, Transport& transport) {
    if (stale_replies_ > 0) {
        stale_replies_ -= chunk.last;
        return false;
    }
    if (asked_.empty() || incoming_.size() + chunk.bytes.size() > asked_.front().size) {
        throw std::runtime_error("the server sent more than was asked for");
    }
    if (!chunk.last && chunk.bytes.size() < Chunk::max_bytes)
        throw std::runtime_error("the server is dragging out a download");
    incoming_.insert(incoming_.end(), chunk.bytes.begin(), chunk.bytes.end());
    bytes_done_ += chunk.bytes.size();
    if (!chunk.last) return true;

    const Blob blob = asked_.front();
    const Bytes bytes = std::exchange(incoming_, {});
    asked_.pop_front();
    if (bytes.size() != blob.size || digest_of(bytes) != blob.digest) {
        throw std::runtime_error(
            "a file changed on the server during the download; ask the host to reload its content");
    }
    if (blob == manifest_blob_ && manifest_.files.empty()) {
        read_manifest(bytes);
    } else {
        have_[blob.digest] = cache_.store(blob, bytes).value_or("");
    }
    carry_on(transport);
    return true;
}

void Downloader::read_manifest(const Bytes& bytes) {
    if (!decode(bytes, manifest_) || manifest_.total_bytes() > Manifest::max_total_bytes) {
        throw std::runtime_error(
            fmt::format("the server's list of files is damaged, or over the limit of {} MiB",
                        Manifest::max_total_bytes >> 20));
    }
    have_.clear();
    bytes_done_ = 0;
    for (const Manifest::File& file : manifest_.files) {
        const auto [place, is_new] = have_.try_emplace(file.blob.digest);
        if (!is_new) continue;
        if (const PublishedArt::File* own = own_art_.find(file.blob.digest)) {
            place->second = own->path;
        } else if (const auto cached = cache_.find(file.blob)) {
            place->second = *cached;
        } else {
            to_ask_.push_back(file.blob);
            bytes_wanted_ += file.blob.size;
        }
    }
    cache_.make_room(bytes_wanted_);
}

void Downloader::carry_on(Transport& transport) {
    for (; !to_ask_.empty() && asked_.size() < Fetch::max_outstanding; to_ask_.pop_front()) {
        transport.send(0, Channel::control, encoded(Fetch{to_ask_.front().digest}));
        asked_.push_back(to_ask_.front());
    }
    if (busy()) return;
    // The server's paths are only ever keys of this table.
    ContentFiles::Mirror mirror;
    for (const Manifest::File& file : manifest_.files) {
        if (const std::filesystem::path& stored = have_.at(file.blob.digest); !stored.empty())
            mirror[file.path] = stored;
    }
    catalogue_ = std::make_shared<const Catalogue>(Catalogue::mirroring(mirror));
    finished_ = manifest_blob_;
}

}  // namespace kickabout
