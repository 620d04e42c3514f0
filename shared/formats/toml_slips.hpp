#pragma once

#include <optional>
#include <string>
#include <string_view>

// Private to this library.
namespace kickabout {

// A parser says what it expected next. For the common slips, this says what to change instead. Lines and
// columns count from 1. It never quotes a value, which may be a password.
std::optional<std::string> explain_toml_slip(std::string_view text, int line, int column,
                                             bool (*is_value)(std::string_view));

}  // namespace kickabout
