#pragma once

#include <atomic>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>

namespace kickabout {

// Keeps the replays in one folder under a size, and leaves its other files alone. For one thread.
class FolderCap {
public:
    explicit FolderCap(std::uintmax_t max_bytes) : max_bytes_(max_bytes) {}

    // This alone is safe from any thread.
    void set_max_bytes(std::uintmax_t max_bytes) { max_bytes_ = max_bytes; }

    // Removes the oldest finished replays until `file` can grow by `bytes`. It is unfinished for as long as
    // `writer` lives. Throws a std::runtime_error, having removed nothing, if that would not be enough.
    void make_room(const std::filesystem::path& file, std::uintmax_t bytes, std::weak_ptr<const void> writer);

private:
    std::atomic<std::uintmax_t> max_bytes_;
    std::map<std::filesystem::path, std::weak_ptr<const void>> unfinished_;
    std::optional<std::uintmax_t> used_;  // at the last count, plus what has been written since
};

}  // namespace kickabout
