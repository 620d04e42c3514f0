#include "shared/protocol/world_codec.hpp"

#include "shared/protocol/bit_archive.hpp"
#include "shared/sim/step.hpp"

namespace kickabout {
namespace {

// A field known to differ from its guess. A narrow one goes as it is, and a wide one as the difference:
// its sign, its number of digits, then those digits.
template <class Archive>
void transfer_change(Archive& archive, std::int64_t& value, std::int64_t guess, const FieldRange& range) {
    constexpr int narrow_span = 255;
    if (range.max - range.min <= narrow_span) return void(archive(ranged(value, range.min, range.max)));

    bool negative = value < guess;
    std::int64_t size = std::abs(value - guess);
    // Running changes positions and speeds by whole pixels.
    bool whole_pixels = size % Fixed::one == 0;
    if (whole_pixels) size /= Fixed::one;
    auto digits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(size)));
    archive(any_value(negative), any_value(whole_pixels));
    const std::int64_t unit = whole_pixels ? Fixed::one : 1;
    const auto max_digits = std::bit_width(static_cast<std::uint64_t>((range.max - range.min) / unit | 1));
    archive(ranged(digits, 1, static_cast<std::int64_t>(max_digits)));
    archive(ranged(size, std::int64_t{1} << (digits - 1), (std::int64_t{1} << digits) - 1));

    value = guess + (negative ? -size : size) * unit;
    if (value < range.min || value > range.max) throw cereal::Exception("out of range");
}

}  // namespace

WorldCodec::WorldCodec(const Stage& stage)
    : stage_(stage), ranges_(field_ranges(stage)), blank_(new_world(stage)) {}

void WorldCodec::encode(const World& world, const World* baseline, Bytes& bytes) {
    flatten(world, stage_, values_);
    if (baseline) guess_from(*baseline, world.tick);
    BitWriter writer(bytes);
    transfer(writer, baseline != nullptr);
}

bool WorldCodec::decode(std::span<const std::uint8_t> bytes, Tick tick, const World* baseline, World& world) {
    if (baseline) guess_from(*baseline, tick);
    values_ = guesses_;
    values_.resize(ranges_.size());
    if (!read_all(bytes, [&](BitReader& reader) { transfer(reader, baseline != nullptr); })) return false;
    world.copy_from(blank_);
    world.tick = tick;
    unflatten(values_, stage_, world);
    return true;
}

void WorldCodec::guess_from(const World& baseline, Tick tick) {
    thread_local World guess;  // one for all rooms stays in the cache
    guess.copy_from(baseline);
    coast(guess, stage_, ticks_between(baseline.tick, tick));
    flatten(guess, stage_, guesses_);
    for (std::size_t field = 0; field < ranges_.size(); ++field) {
        guesses_[field] = std::clamp(guesses_[field], ranges_[field].min, ranges_[field].max);
    }
}

template <class Archive>
void WorldCodec::transfer(Archive& archive, bool is_delta) {
    const std::size_t count = ranges_.size();
    if (!is_delta) {
        for (std::size_t field = 0; field < count; ++field) {
            archive(ranged(values_[field], ranges_[field].min, ranges_[field].max));
        }
        return;
    }
    for (std::size_t first = 0, end = 0; first < count; first = end) {
        for (end = first + 1; end < count && !ranges_[end].starts_group;) ++end;
        bool group_changed = !std::equal(&values_[first], values_.data() + end, &guesses_[first]);
        archive(any_value(group_changed));
        for (std::size_t field = first; group_changed && field < end; ++field) {
            bool changed = values_[field] != guesses_[field];
            archive(any_value(changed));
            if (changed) transfer_change(archive, values_[field], guesses_[field], ranges_[field]);
        }
    }
}

}  // namespace kickabout
