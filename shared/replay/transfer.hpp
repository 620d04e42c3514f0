#pragma once

#include "shared/protocol/bit_archive.hpp"
#include "shared/replay/codes.hpp"
#include "shared/replay/format.hpp"

// Each function here both writes and reads one kind of field in a record. All fields are whole bytes, which
// zstd packs best, and no limit affects the bytes, so limits can be raised. Include this from source files
// only.
namespace kickabout::replay {

// A number is zigzag-encoded, then stored seven bits to a byte, lowest first.
template <class Archive, class T>
void transfer_number(Archive& archive, T& value, std::int64_t min, std::int64_t max) {
    std::int64_t number = 0;
    if constexpr (is_reader<Archive>) {
        constexpr int max_bits = 49;
        std::uint64_t folded = 0, byte = 0x80;
        for (int shift = 0; byte >= 0x80; shift += 7) {
            if (shift == max_bits) throw cereal::Exception("out of range");
            archive.transfer(byte, 8);
            folded |= (byte & 0x7f) << shift;
        }
        number = static_cast<std::int64_t>((folded >> 1) ^ -(folded & 1));
    } else {
        number = static_cast<std::int64_t>(value);
        auto folded = static_cast<std::uint64_t>(number < 0 ? -2 * number - 1 : 2 * number);
        for (; folded >= 0x80; folded >>= 7) archive.transfer(folded | 0x80, 8);
        archive.transfer(folded, 8);
    }
    if (number < min || number > max) throw cereal::Exception("out of range");
    if constexpr (is_reader<Archive>) value = static_cast<T>(number);
}

template <class Archive, class Enum, std::size_t size>
void transfer_code(Archive& archive, Enum& value, const std::array<Enum, size>& codes) {
    int code = code_of(value, codes);
    transfer_number(archive, code, 0, size - 1);
    value = codes[code];
}

template <class Archive>
void transfer_length(Archive& archive, Fixed& value, int units, Fixed min, Fixed max) {
    std::int64_t count = to_units(std::clamp(value, min, max), units);
    transfer_number(archive, count, to_units(min, units), to_units(max, units));
    value = from_units(count, units);
}

template <class Archive>
void transfer_place(Archive& archive, Vec2& place, int units, const Box& bounds) {
    for (const Axis axis : {Axis::x, Axis::y})
        transfer_length(archive, place[axis], units, bounds.min[axis], bounds.max[axis]);
}

template <class Archive, class Container, class Each>
void transfer_each(Archive& archive, Container& items, std::size_t max_size, Each each) {
    std::size_t size = items.size();
    transfer_number(archive, size, 0, static_cast<std::int64_t>(max_size));
    if constexpr (is_reader<Archive>) {
        if (size > archive.bits_left() / 8) throw cereal::Exception("cut short");
        items.resize(size);
    }
    for (auto& item : items) each(item);
}

template <class Archive>
void transfer_string(Archive& archive, std::string& bytes, std::size_t max_size) {
    transfer_each(archive, bytes, max_size, [&](char& byte) {
        std::uint64_t value = static_cast<unsigned char>(byte);
        archive.transfer(value, 8);
        byte = static_cast<char>(value);
    });
}

// Bad text is mended rather than refused, so that stricter rules for text will not lock out an old file.
template <class Archive>
void transfer_words(Archive& archive, std::string& text, int max_characters) {
    constexpr int max_bytes = 1024;
    if constexpr (!is_reader<Archive>) text = to_plain_text(text, max_characters);
    transfer_string(archive, text, max_bytes);
    if constexpr (is_reader<Archive>) text = to_plain_text(text, max_characters);
}

template <class Transfer>
Bytes write_body(Transfer transfer) {
    Bytes bytes;
    BitWriter writer(bytes);
    transfer(writer);
    return bytes;
}

template <class Transfer>
void read_body(const Bytes& bytes, const std::string& what, Transfer transfer) {
    std::string cause = "is damaged: a value in its " + what + " is out of range";
    const auto keeping_cause = [&](BitReader& reader) {
        try {
            transfer(reader);
        } catch (const Fault& fault) {
            cause = fault.what();
            throw;
        }
    };
    if (!read_all(bytes, keeping_cause)) throw Fault(cause);
}

}  // namespace kickabout::replay
