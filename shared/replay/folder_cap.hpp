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

// Keeps the replays in one folder, with their art, under a size, and leaves its other files alone. Use it
// from one thread only.
class FolderCap {
public:
    enum class WhenFull { remove_oldest, refuse };

    explicit FolderCap(std::uintmax_t max_bytes, WhenFull when_full = WhenFull::remove_oldest)
        : max_bytes_(max_bytes), when_full_(when_full) {}

    // This is the only member that is safe to call from any thread.
    void set_max_bytes(std::uintmax_t max_bytes) { max_bytes_ = max_bytes; }

    // Removes art that no replay uses, then the oldest finished replays, until `file` and its new `art` can
    // add `bytes`. `file` counts as unfinished for as long as `writer` lives. Throws a std::runtime_error,
    // having removed no replay, if that would not be enough.
    void make_room(const std::filesystem::path& file, std::uintmax_t bytes, std::weak_ptr<const void> writer,
                   std::span<const replay::StoredArt> art = {});

private:
    using ArtKey = std::uint64_t;  // A key is only the start of a digest, since thousands of lists are kept.

    // Gives null if the replay can't be read.
    const std::vector<ArtKey>* art_of(const std::filesystem::path& file);
    // Returns the bytes that are still in use.
    std::uintmax_t trim(const std::filesystem::path& file, std::uintmax_t max_bytes);

    std::atomic<std::uintmax_t> max_bytes_;
    WhenFull when_full_;
    std::map<std::filesystem::path, std::weak_ptr<const void>> unfinished_;
    std::map<std::filesystem::path, std::vector<ArtKey>> art_of_;
    std::optional<std::uintmax_t> used_;  // This is the last count, plus the bytes written since.
};

}  // namespace kickabout
