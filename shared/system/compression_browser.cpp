#include "shared/system/compression.hpp"
#include "shared/system/page.hpp"

namespace kickabout {

bool unpack(Packing packing, std::span<const std::uint8_t> packed, std::span<std::uint8_t> unpacked) {
    return page::part("compression")
        .call<bool>("unpack", packing == Packing::zstd, page::view_of(packed), page::view_of(unpacked));
}

std::vector<std::uint8_t> pack_zlib(std::span<const std::uint8_t> bytes) {
    const page::Value packed = page::part("compression").call<page::Value>("pack", page::view_of(bytes));
    std::vector<std::uint8_t> copy(page::length_of(packed));
    page::copy(packed, copy);
    return copy;
}

}  // namespace kickabout
