#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

// These functions match names as people type them.
namespace kickabout {

// "MoveForward", " Move Forward" and "move_forward" all become "moveforward".
std::string folded_name(std::string_view name);

// Returns the name that `text` spells, whatever its case, spaces, hyphens and underscores, if only one fits.
std::optional<std::string_view> name_spelt(std::string_view text, std::span<const std::string_view> names);

// Returns the name that `text` spells, or misses by a slip of the hand.
std::optional<std::string_view> name_resembling(std::string_view text,
                                                std::span<const std::string_view> names);

}  // namespace kickabout
