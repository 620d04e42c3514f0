#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace kickabout {

enum class Packing { zlib_or_gzip, zstd };

// Says whether `packed` is sound, and comes to exactly the size of `unpacked`. No data can expand past that.
bool unpack(Packing packing, std::span<const std::uint8_t> packed, std::span<std::uint8_t> unpacked);

// Packs quickly rather than tightly.
std::vector<std::uint8_t> pack_zlib(std::span<const std::uint8_t> bytes);

}  // namespace kickabout
