#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <new>

#include "shared/system/compression.hpp"

namespace kickabout {

bool unpack(Packing packing, std::span<const std::uint8_t> packed, std::span<std::uint8_t> unpacked) {
    if (packing == Packing::zstd)
        return ZSTD_decompress(unpacked.data(), unpacked.size(), packed.data(), packed.size()) ==
               unpacked.size();

    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    z_stream stream{.next_in = packed.data(),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = unpacked.data(),
                    .avail_out = static_cast<uInt>(unpacked.size())};
    if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) return false;
    const bool filled = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return filled;
}

std::vector<std::uint8_t> pack_zlib(std::span<const std::uint8_t> bytes) {
    uLongf size = compressBound(bytes.size());
    std::vector<std::uint8_t> packed(size);
    if (compress2(packed.data(), &size, bytes.data(), bytes.size(), Z_BEST_SPEED) != Z_OK)
        throw std::bad_alloc();
    packed.resize(size);
    return packed;
}

}  // namespace kickabout
