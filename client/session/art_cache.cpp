#include "client/session/art_cache.hpp"

#include <algorithm>
#include <utility>

#include "shared/content/published_art.hpp"
#include "shared/system/log.hpp"

namespace kickabout {
namespace fs = std::filesystem;

std::optional<fs::path> ArtCache::find(const Blob& blob) const {
    fs::path file = folder_ / to_hex(blob.digest);
    if (blob_of(file) != blob) return std::nullopt;
    std::error_code ignored;
    fs::last_write_time(file, fs::file_time_type::clock::now(), ignored);
    return file;
}

std::optional<fs::path> ArtCache::store(const Blob& blob, const Bytes& bytes) {
    const auto write_in = [&](const fs::path& folder) {
        fs::path file = folder / to_hex(blob.digest);
        write_whole_file(file, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
        return file;
    };
    try {
        if (!spare_) return write_in(folder_);
    } catch (const std::runtime_error& error) {
        log_warning(std::string(error.what()) + "; the server's content is kept for this run only");
        spare_ = std::make_shared<TemporaryFolder>();
    }
    try {
        return write_in(spare_->path());
    } catch (const std::runtime_error& error) {
        if (!std::exchange(spare_has_failed_, true))
            log_warning(std::string(error.what()) + "; playing without the server's art");
        return std::nullopt;
    }
}

void ArtCache::make_room(std::uintmax_t bytes) const {
    trim_folder(spare_ && !spare_has_failed_ ? spare_->path() : folder_,
                max_bytes_ - std::min(bytes, max_bytes_));
}

}  // namespace kickabout
