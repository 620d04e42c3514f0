#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace kickabout {

enum class Skill : std::uint8_t { easy, normal, hard, last = hard };

constexpr std::array<std::string_view, 3> skill_names{"easy", "normal", "hard"};

}  // namespace kickabout
