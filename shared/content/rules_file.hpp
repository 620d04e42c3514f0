#pragma once

#include "shared/formats/toml_table.hpp"
#include "shared/sim/stage.hpp"

namespace kickabout {

Mode read_mode(const TomlTable& file);

// With a `base`, a rule that the file leaves out keeps the base's value. Without, all are required.
// Throws ContentError.
Rules read_rules(const TomlTable& file, Mode mode, const Rules* base);

}  // namespace kickabout
