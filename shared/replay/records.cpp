#include "shared/replay/records.hpp"

#include <fmt/format.h>

#include "shared/replay/record_layout.hpp"
#include "shared/system/compression.hpp"

namespace kickabout::replay {

void RecordBudget::spend(RecordKind kind, std::size_t size) {
    const auto check = [](std::size_t amount, std::size_t limit, const char* what) {
        if (amount > limit) throw Fault(fmt::format("is over the limit of {} MiB {}", limit >> 20, what));
    };
    if (++records_ > max_records) throw Fault(fmt::format("is over the limit of {} records", max_records));
    if (kind == RecordKind::art) return check(art_bytes_ += size, max_art_bytes, "of art");
    check(size, max_play_record_bytes, "in one record");
    check(play_bytes_ += size, max_play_bytes, "of play");
}

RecordReader::RecordReader(const std::filesystem::path& file) : position_(start_bytes) {
    std::error_code error;
    // Opening a pipe or a device could block for ever.
    if (!std::filesystem::is_regular_file(file, error))
        throw Fault(error ? "can't be opened: " + error.message() : "is not a regular file");
    size_ = std::filesystem::file_size(file, error);
    stream_.open(file, std::ios::binary);
    if (!stream_) error = {errno, std::generic_category()};
    if (error) throw Fault("can't be opened: " + error.message());

    const Bytes start = read(0, std::min<std::uintmax_t>(size_, start_bytes));
    if (!signature.starts_with(std::string(start.begin(), start.end()).substr(0, signature.size())))
        throw Fault("is not a Kickabout replay");
    if (start.size() < start_bytes) return;
    std::uint64_t found = 0;
    BitReader(std::span(start).subspan(signature.size())).transfer(found, 16);
    if (found == 0) throw Fault("is damaged: it has no format version");
    if (found > version) {
        throw Fault(fmt::format(
            "is in replay format {}, and this game reads up to format {}; update the game", found, version));
    }
}

std::optional<RecordHead> RecordReader::next() {
    if (position_ + head_bytes > size_) return std::nullopt;
    const Bytes bytes = read(position_, head_bytes);
    RecordHead head{.position = position_ + head_bytes};
    std::uint32_t checksum = 0;
    BitReader reader(bytes);
    transfer_head(reader, head);
    reader(any_value(checksum));
    if (checksum != checksum_of(std::span(bytes).first(head_field_bytes)) ||
        head.packed_size > most_packed_bytes(head.size)) {
        if (was_cut_with_zeros()) return std::nullopt;
        throw Fault(fmt::format("is damaged at byte {}", position_));
    }
    budget_.spend(head.kind, head.size);
    position_ = head.position + head.packed_size;
    return position_ <= size_ ? std::optional(head) : std::nullopt;
}

std::optional<Bytes> RecordReader::packed(const RecordHead& head) {
    Bytes bytes = read(head.position, head.packed_size);
    if (checksum_of(bytes) == head.checksum) return bytes;
    if (was_cut_with_zeros()) return std::nullopt;
    throw Fault(fmt::format("is damaged after byte {}", head.position));
}

// After a power cut, a file can have its full length without its last contents.
bool RecordReader::was_cut_with_zeros() {
    return read(size_ - head_bytes, head_bytes) == Bytes(head_bytes);
}

Bytes RecordReader::read(std::uintmax_t position, std::size_t count) {
    Bytes bytes(count);
    stream_.seekg(static_cast<std::streamoff>(position));
    if (!stream_.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes)))
        throw Fault(fmt::format("can't be read at byte {}", position));
    return bytes;
}

Bytes unpack(const Bytes& packed, std::size_t size) {
    Bytes body(size);
    if (!kickabout::unpack(Packing::zstd, packed, body))
        throw Fault("is damaged: a record can't be unpacked");
    return body;
}

}  // namespace kickabout::replay
