#pragma once

#include <cstdint>
#include <vector>

#include "shared/sim/stage.hpp"
#include "shared/sim/world.hpp"

// These turn a world into a row of integers with known ranges. Snapshots and hashes are made from the row, so
// they need to know nothing about any mode.
namespace kickabout {

struct FieldRange {
    std::int64_t min = 0, max = 0;
};

using FieldValues = std::vector<std::int64_t>;

// The ranges are the same for every world of one stage.
std::vector<FieldRange> field_ranges(const Stage& stage);

// Covers all but the tick. Reuses the memory of `values`.
void flatten(const World& world, const Stage& stage, FieldValues& values);

// `values` must lie within the stage's ranges.
void unflatten(const FieldValues& values, const Stage& stage, World& world);

std::uint64_t hash(const World& world, const Stage& stage);

}  // namespace kickabout
