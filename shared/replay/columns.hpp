#pragma once

#include <span>
#include <string>
#include <vector>

#include "shared/sim/stage.hpp"
#include "shared/sim/world.hpp"

// A replay stores what can be seen of a world, and of the rules, as a row of named integers. A file lists the
// names that it holds, so a release can add a column or drop one and still read, and be read by, the others.
namespace kickabout::replay {

using Cell = std::int32_t;

struct Column {
    std::string name;
    Cell min = 0, max = 0;
    Cell usual = 0;                 // A file without this column gets this value.
    bool marks_highlights = false;  // If set, a rise in this column marks a highlight.
};

World blank_world(const Stage& stage, int balls);

std::vector<Column> world_columns(const Stage& stage, int balls);
// Clamps each value to its column's range.
void append_row(const World& world, const Stage& stage, std::vector<Cell>& cells);
// The row must lie within the columns' ranges.
void apply_row(std::span<const Cell> row, const Stage& stage, World& world);

std::vector<Column> rule_columns();
std::vector<Cell> row_of(const Rules& rules);
Rules rules_from(std::span<const Cell> row);

std::vector<std::string> names_of(const std::vector<Column>& columns);
// Returns the index of the column for each of a file's names, or -1 where there is none.
std::vector<int> places_of(const std::vector<std::string>& names, const std::vector<Column>& columns);

}  // namespace kickabout::replay
