#pragma once

#include <boost/crc.hpp>

#include "shared/replay/records.hpp"
#include "shared/replay/transfer.hpp"

// The reader and the writer of records share this layout.
namespace kickabout::replay {

constexpr std::size_t start_bytes = signature.size() + 2;
constexpr std::size_t head_field_bytes = 13, head_bytes = head_field_bytes + 4;

inline std::uint32_t checksum_of(std::span<const std::uint8_t> bytes) {
    boost::crc_32_type checksum;
    checksum.process_bytes(bytes.data(), bytes.size());
    return checksum.checksum();
}

template <class Archive>
void transfer_head(Archive& archive, RecordHead& head) {
    archive(ranged(head.kind, 0, 255), any_value(head.packed_size), any_value(head.size),
            any_value(head.checksum));
}

// Returns a little more than zstd promises for data that will not pack.
constexpr std::uint64_t most_packed_bytes(std::uint64_t size) {
    return size + size / 256 + 64;
}

}  // namespace kickabout::replay
