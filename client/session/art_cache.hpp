#pragma once

#include <filesystem>
#include <optional>

#include "shared/protocol/messages.hpp"

namespace kickabout {

// Downloaded files, each named by its own digest, so that a server has no say in any path.
class ArtCache {
public:
    static constexpr std::uintmax_t default_max_bytes = 2 * Manifest::max_total_bytes;

    explicit ArtCache(std::filesystem::path folder, std::uintmax_t max_bytes = default_max_bytes)
        : folder_(std::move(folder)), max_bytes_(max_bytes) {}

    // Checks the contents, and counts as a use.
    std::optional<std::filesystem::path> find(const Blob& blob) const;
    // Throws if it can't be written.
    std::filesystem::path store(const Blob& blob, const Bytes& bytes) const;
    // Removes the files that were used longest ago.
    void make_room(std::uintmax_t bytes) const;

private:
    std::filesystem::path folder_;
    std::uintmax_t max_bytes_;
};

}  // namespace kickabout
