#include "shared/content/placeholder.hpp"

namespace kickabout {

std::optional<Blob> blob_behind_placeholder(std::span<const std::uint8_t> file) {
    constexpr std::string_view mark = "placeholder";
    constexpr std::size_t mark_at = 24, size_at = mark_at + mark.size(), digest_at = size_at + 4;
    Blob blob;
    if (file.size() != digest_at + blob.digest.size() ||
        !std::ranges::equal(file.subspan(mark_at, mark.size()), mark))
        return std::nullopt;
    for (const std::uint8_t byte : file.subspan(size_at, 4)) blob.size = blob.size << 8 | byte;
    std::ranges::copy(file.subspan(digest_at), blob.digest.begin());
    return blob;
}

}  // namespace kickabout
