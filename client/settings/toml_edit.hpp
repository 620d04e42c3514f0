#pragma once

#include <string>

namespace kickabout {

// Sets one key of a top-level table, and leaves all else as it was typed. `text` and `value` must be valid
// TOML, and the table's name and the key must need no quotes.
std::string with_toml_value(std::string text, const std::string& table, const std::string& key,
                            const std::string& value);

}  // namespace kickabout
