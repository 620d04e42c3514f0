#pragma once

#include <span>

#include "shared/protocol/tick_messages.hpp"
#include "shared/sim/world_fields.hpp"

namespace kickabout {

// Packs the worlds of one stage, exactly, and each into the same number of bytes.
class WorldCodec {
public:
    explicit WorldCodec(const Stage& stage) : stage_(stage), ranges_(field_ranges(stage)) {}

    void encode(const World& world, Bytes& bytes);
    [[nodiscard]] bool decode(std::span<const std::uint8_t> bytes, Tick tick, World& world);

private:
    template <class Archive>
    void transfer(Archive& archive);

    const Stage& stage_;
    std::vector<FieldRange> ranges_;
    FieldValues values_;
};

}  // namespace kickabout
