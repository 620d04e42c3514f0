#include "client/session/art_cache.hpp"

#include <algorithm>

#include "shared/content/published_art.hpp"
#include "shared/system/files.hpp"

namespace kickabout {
namespace fs = std::filesystem;

std::optional<fs::path> ArtCache::find(const Blob& blob) const {
    fs::path file = folder_ / to_hex(blob.digest);
    if (blob_of(file) != blob) return std::nullopt;
    std::error_code ignored;
    fs::last_write_time(file, fs::file_time_type::clock::now(), ignored);
    return file;
}

fs::path ArtCache::store(const Blob& blob, const Bytes& bytes) const {
    fs::path file = folder_ / to_hex(blob.digest);
    write_whole_file(file, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    return file;
}

void ArtCache::make_room(std::uintmax_t bytes) const {
    trim_folder(folder_, max_bytes_ - std::min(bytes, max_bytes_));
}

}  // namespace kickabout
