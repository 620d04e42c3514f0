#include "shared/protocol/world_codec.hpp"

#include "shared/protocol/bit_archive.hpp"
#include "shared/sim/step.hpp"

namespace kickabout {

void WorldCodec::encode(const World& world, Bytes& bytes) {
    flatten(world, stage_, values_);
    BitWriter writer(bytes);
    transfer(writer);
}

bool WorldCodec::decode(std::span<const std::uint8_t> bytes, Tick tick, World& world) {
    values_.resize(ranges_.size());
    if (!read_all(bytes, [&](BitReader& reader) { transfer(reader); })) return false;
    world = new_world(stage_);
    world.tick = tick;
    unflatten(values_, stage_, world);
    return true;
}

template <class Archive>
void WorldCodec::transfer(Archive& archive) {
    for (std::size_t field = 0; field < ranges_.size(); ++field)
        archive(ranged(values_[field], ranges_[field].min, ranges_[field].max));
}

}  // namespace kickabout
