#include "shared/sim/modes/modes.hpp"

#include <array>
#include <utility>

namespace kickabout {
namespace {

template <class... Modes>
constexpr auto table_of(const std::variant<Modes...>&) {
    return std::array{std::pair{Modes::info, ModeState{Modes{}}}...};
}

constexpr auto modes = table_of(ModeState{});

}  // namespace

ModeState initial_state(Mode mode) {
    return modes[static_cast<std::size_t>(mode)].second;
}

const ModeInfo& info_of(Mode mode) {
    return modes[static_cast<std::size_t>(mode)].first;
}

std::optional<Mode> mode_named(std::string_view name) {
    for (const Mode mode : all_modes) {
        if (info_of(mode).name == name) return mode;
    }
    return std::nullopt;
}

std::string mode_names() {
    std::string names;
    for (const auto& mode : modes) names.append(names.empty() ? "" : ", ").append(mode.first.name);
    return names;
}

}  // namespace kickabout
