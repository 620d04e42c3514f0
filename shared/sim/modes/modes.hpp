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
#include "shared/sim/modes/mode_checks.hpp"

namespace kickabout {

// This lists every mode. Replays store a mode as its place in the list, so it only ever grows at the end.
using ModeState = std::variant<Football, Clubhouse, Castle, BallPit>;

template <class State>
constexpr auto place_of_mode = static_cast<std::uint8_t>(ModeState(std::in_place_type<State>).index());

// A mode needs a name here only if code outside its own files singles it out.
enum class Mode : std::uint8_t {
    football = place_of_mode<Football>,
    clubhouse = place_of_mode<Clubhouse>,
    castle = place_of_mode<Castle>,
    ball_pit = place_of_mode<BallPit>,
    last = std::variant_size_v<ModeState> - 1
};

template <class State>
constexpr auto mode_of = static_cast<Mode>(place_of_mode<State>);

constexpr auto all_modes = [] {
    std::array<Mode, std::variant_size_v<ModeState>> modes{};
    for (std::size_t index = 0; index < modes.size(); ++index) modes[index] = static_cast<Mode>(index);
    return modes;
}();

static_assert(check_modes(std::type_identity<ModeState>{}));

ModeState initial_state(Mode mode);

template <class Use>
auto with_mode(Mode mode, Use use) {
    return std::visit(use, initial_state(mode));
}

const ModeInfo& info_of(Mode mode);
std::optional<Mode> mode_named(std::string_view name);
// Returns every mode's name, with commas between, for messages.
std::string mode_names();

}  // namespace kickabout
