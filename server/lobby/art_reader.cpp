#include "server/lobby/art_reader.hpp"

namespace kickabout {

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

}  // namespace kickabout
