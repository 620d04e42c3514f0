#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "shared/sim/modes/ball_pit.hpp"
#include "shared/sim/modes/castle.hpp"
#include "shared/sim/modes/clubhouse.hpp"
#include "shared/sim/modes/football.hpp"

namespace kickabout {

// Both lists share one order. See ModeBase for what a mode is.
enum class Mode : std::uint8_t { football, clubhouse, castle, ball_pit, last = ball_pit };
using ModeState = std::variant<Football, Clubhouse, Castle, BallPit>;

constexpr auto all_modes = [] {
    std::array<Mode, std::variant_size_v<ModeState>> modes{};
    for (std::size_t index = 0; index < modes.size(); ++index) modes[index] = static_cast<Mode>(index);
    return modes;
}();
static_assert(all_modes.back() == Mode::last);

ModeState initial_state(Mode mode);

template <class Use>
auto with_mode(Mode mode, Use use) {
    return std::visit(use, initial_state(mode));
}

const ModeInfo& info_of(Mode mode);
std::optional<Mode> mode_named(std::string_view name);
// Every mode's name, with commas between, for messages.
std::string mode_names();

}  // namespace kickabout
