#pragma once

#include <bit>
#include <cereal/cereal.hpp>
#include <cstdint>
#include <span>
#include <vector>

// cereal archives that pack to the bit. They have no hook for a bare number, string or vector, so a field
// without a stated limit does not compile. Include this from source files only.
namespace kickabout {

class BitWriter : public cereal::OutputArchive<BitWriter, cereal::AllowEmptyClassElision> {
public:
    explicit BitWriter(std::vector<std::uint8_t>& bytes) : OutputArchive(this), bytes_(bytes) {
        bytes_.clear();
    }

    // Bits of `value` past `bits` must be 0.
    void transfer(std::uint64_t value, int bits) {
        const int free = -used_ & 7;
        if (free > 0) bytes_.back() |= static_cast<std::uint8_t>(value << used_);
        for (int done = free; done < bits; done += 8)
            bytes_.push_back(static_cast<std::uint8_t>(value >> done));
        used_ = (used_ + bits) & 7;
    }

private:
    std::vector<std::uint8_t>& bytes_;
    int used_ = 0;  // This many bits of the last byte are used.
};

class BitReader : public cereal::InputArchive<BitReader, cereal::AllowEmptyClassElision> {
public:
    explicit BitReader(std::span<const std::uint8_t> bytes) : InputArchive(this), bytes_(bytes) {}

    void transfer(std::uint64_t& value, int bits) {
        if (static_cast<std::size_t>(bits) > bits_left()) throw cereal::Exception("cut short");
        value = 0;
        if (bits == 0) return;
        const std::uint8_t* byte = &bytes_[position_ / 8];
        const auto used = static_cast<int>(position_ % 8);
        value = *byte >> used;
        for (int done = 8 - used; done < bits; done += 8) value |= std::uint64_t{*++byte} << done;
        value &= ~std::uint64_t{0} >> (64 - bits);
        position_ += bits;
    }

    std::size_t bits_left() const { return bytes_.size() * 8 - position_; }

private:
    std::span<const std::uint8_t> bytes_;
    std::size_t position_ = 0;
};

template <class Archive>
constexpr bool is_reader = Archive::is_loading::value;

// An integer, flag or enum in as many bits as its range needs. Out of range fails, written or read.
template <class T>
struct Ranged {
    T& value;
    std::int64_t min, max;

    template <class Archive>
    void serialize(Archive& archive) {
        const auto span = static_cast<std::uint64_t>(max - min);
        std::uint64_t offset = 0;
        if constexpr (!is_reader<Archive>) offset = static_cast<std::uint64_t>(value) - min;
        archive.transfer(offset, static_cast<int>(std::bit_width(span)));
        if (offset > span) throw cereal::Exception("out of range");
        if constexpr (is_reader<Archive>) value = static_cast<T>(min + static_cast<std::int64_t>(offset));
    }
};

template <class T>
Ranged<T> ranged(T& value, std::int64_t min, std::int64_t max) {
    return {value, min, max};
}

template <class Unsigned>
Ranged<Unsigned> any_value(Unsigned& value) {
    return {value, 0, std::numeric_limits<Unsigned>::max()};
}

template <class Enum>
Ranged<Enum> choice(Enum& value) {
    return {value, 0, static_cast<std::int64_t>(Enum::last)};
}

// Returns false, and never throws, unless `read` accepts the bytes and uses all of them.
template <class Read>
bool read_all(std::span<const std::uint8_t> bytes, Read read) {
    try {
        BitReader reader(bytes);
        read(reader);
        return reader.bits_left() < 8;
    } catch (const std::exception&) {
        return false;
    }
}

}  // namespace kickabout

CEREAL_SETUP_ARCHIVE_TRAITS(kickabout::BitReader, kickabout::BitWriter)
