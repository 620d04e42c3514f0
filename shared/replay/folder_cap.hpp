#pragma once

#include <filesystem>
#include <optional>

namespace kickabout {

// Keeps the replays in one folder under a size, and leaves its other files alone. For one thread.
class FolderCap {
public:
    explicit FolderCap(std::uintmax_t max_bytes) : max_bytes_(max_bytes) {}

    // Removes the oldest other replays until `file` can grow by `bytes`.
    // Throws a std::runtime_error if it can't.
    void make_room(const std::filesystem::path& file, std::uintmax_t bytes);

private:
    std::uintmax_t max_bytes_;
    std::optional<std::uintmax_t> used_;  // at the last count, plus what has been written since
};

}  // namespace kickabout
