#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

// Names as people type them.
namespace kickabout {

// "MoveForward", " Move Forward" and "move_forward" all become "moveforward".
std::string folded_name(std::string_view name);

// The name that `text` spells, whatever its case, spaces, hyphens and underscores, if only one does.
std::optional<std::string_view> name_spelt(std::string_view text, std::span<const std::string_view> names);

// The name that `text` spells, or misses by a slip of the hand.
std::optional<std::string_view> name_resembling(std::string_view text,
                                                std::span<const std::string_view> names);

}  // namespace kickabout
