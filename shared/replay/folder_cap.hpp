#pragma once

#include <atomic>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "shared/replay/art_store.hpp"

namespace kickabout {

// Keeps the replays in one folder, with their art, under a size, and leaves its other files alone. For one
// thread.
class FolderCap {
public:
    enum class WhenFull { remove_oldest, refuse };

    explicit FolderCap(std::uintmax_t max_bytes, WhenFull when_full = WhenFull::remove_oldest)
        : max_bytes_(max_bytes), when_full_(when_full) {}

    // This alone is safe from any thread.
    void set_max_bytes(std::uintmax_t max_bytes) { max_bytes_ = max_bytes; }

    // Removes art that no replay uses, then the oldest finished replays, until `file` and its new `art` can
    // add `bytes`. It is unfinished for as long as `writer` lives. Throws a std::runtime_error, having
    // removed no replay, if that would not be enough.
    void make_room(const std::filesystem::path& file, std::uintmax_t bytes, std::weak_ptr<const void> writer,
                   std::span<const replay::StoredArt> art = {});

private:
    using ArtKey = std::uint64_t;  // the start of a digest, since thousands of lists are kept

    // Null if it can't be read.
    const std::vector<ArtKey>* art_of(const std::filesystem::path& file);
    // Returns what is left.
    std::uintmax_t trim(const std::filesystem::path& file, std::uintmax_t max_bytes);

    std::atomic<std::uintmax_t> max_bytes_;
    WhenFull when_full_;
    std::map<std::filesystem::path, std::weak_ptr<const void>> unfinished_;
    std::map<std::filesystem::path, std::vector<ArtKey>> art_of_;
    std::optional<std::uintmax_t> used_;  // at the last count, plus what has been written since
};

}  // namespace kickabout
