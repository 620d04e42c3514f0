#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "shared/protocol/download_messages.hpp"
#include "shared/system/files.hpp"

namespace kickabout {

// Downloaded files, each named by its own digest, so that a server has no say in any path.
class ArtCache {
public:
    static constexpr std::uintmax_t default_max_bytes = 2 * Manifest::max_total_bytes;

    explicit ArtCache(std::filesystem::path folder, std::uintmax_t max_bytes = default_max_bytes)
        : folder_(std::move(folder)), max_bytes_(max_bytes) {}

    // Returns the file if its contents are right. That counts as a use.
    std::optional<std::filesystem::path> find(const Blob& blob) const;
    // If the cache can't be written, this warns once and keeps the file for this run only. Returns nothing if
    // even that fails.
    std::optional<std::filesystem::path> store(const Blob& blob, const Bytes& bytes);
    // Removes the files that were used longest ago.
    void make_room(std::uintmax_t bytes) const;

private:
    std::filesystem::path folder_;
    std::uintmax_t max_bytes_;
    std::shared_ptr<TemporaryFolder> spare_;
    bool spare_has_failed_ = false;
};

}  // namespace kickabout
