#pragma once

#include <span>

#include "shared/protocol/messages.hpp"
#include "shared/sim/world_fields.hpp"

namespace kickabout {

// Packs the worlds of one stage, exactly. A delta holds what differs from an older world, the baseline,
// once that has coasted to the same tick. With no baseline the world is packed whole.
class WorldCodec {
public:
    explicit WorldCodec(const Stage& stage);

    void encode(const World& world, const World* baseline, Bytes& bytes);
    [[nodiscard]] bool decode(std::span<const std::uint8_t> bytes, Tick tick, const World* baseline,
                              World& world);

private:
    void guess_from(const World& baseline, Tick tick);
    template <class Archive>
    void transfer(Archive& archive, bool is_delta);

    const Stage& stage_;
    std::vector<FieldRange> ranges_;
    World blank_;
    FieldValues values_, guesses_;
};

}  // namespace kickabout
