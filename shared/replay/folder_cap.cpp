#include "shared/replay/folder_cap.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <vector>

#include "shared/replay/format.hpp"

namespace kickabout {
namespace fs = std::filesystem;

void FolderCap::make_room(const fs::path& file, std::uintmax_t bytes, std::weak_ptr<const void> writer) {
    const std::uintmax_t max_bytes = max_bytes_;
    std::erase_if(unfinished_, [](const auto& entry) { return entry.second.expired(); });
    unfinished_[file] = std::move(writer);
    if (used_ && *used_ + bytes <= max_bytes) {
        *used_ += bytes;
        return;
    }
    std::vector<std::tuple<fs::file_time_type, std::uintmax_t, fs::path>> others;
    std::uintmax_t kept = bytes, total = bytes;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(file.parent_path(), error)) {
        const std::uintmax_t size = entry.file_size(error);
        if (error || entry.path().extension() != replay_extension) continue;
        total += size;
        if (unfinished_.contains(entry.path())) {
            kept += size;
        } else {
            others.emplace_back(entry.last_write_time(error), size, entry.path());
        }
    }
    std::ranges::sort(others);
    for (const auto& [time, size, path] : others) {
        if (kept <= max_bytes && total > max_bytes && fs::remove(path, error)) total -= size;
    }
    used_ = total <= max_bytes ? total : total - bytes;
    if (total > max_bytes)
        throw replay::Fault(
            fmt::format("does not fit under the folder's cap of {:g} MiB", max_bytes / 1048576.0));
}

}  // namespace kickabout
