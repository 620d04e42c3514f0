#include "shared/replay/folder_cap.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <vector>

#include "shared/replay/format.hpp"

namespace kickabout {
namespace fs = std::filesystem;

void FolderCap::make_room(const fs::path& file, std::uintmax_t bytes) {
    if (used_ && *used_ + bytes <= max_bytes_) {
        *used_ += bytes;
        return;
    }
    std::vector<std::tuple<fs::file_time_type, std::uintmax_t, fs::path>> others;
    std::uintmax_t own = bytes, total = bytes;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(file.parent_path(), error)) {
        const std::uintmax_t size = entry.file_size(error);
        if (error || entry.path().extension() != replay_extension) continue;
        total += size;
        if (entry.path() == file) {
            own += size;
        } else {
            others.emplace_back(entry.last_write_time(error), size, entry.path());
        }
    }
    std::ranges::sort(others);
    for (const auto& [time, size, path] : others) {
        if (own <= max_bytes_ && total > max_bytes_ && fs::remove(path, error)) total -= size;
    }
    used_ = total <= max_bytes_ ? total : total - bytes;
    if (total > max_bytes_)
        throw replay::Fault(
            fmt::format("does not fit under the folder's cap of {:g} MiB", max_bytes_ / 1048576.0));
}

}  // namespace kickabout
