#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "shared/sim/modes/football.hpp"

namespace kickabout {

// A mode is a struct of its own state, with the same members as `Football`. Both lists share one order.
enum class Mode : std::uint8_t { football, last = football };
using ModeState = std::variant<Football>;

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
