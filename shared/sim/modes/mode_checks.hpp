#pragma once

#include <concepts>
#include <type_traits>
#include <variant>

#include "shared/sim/bodies.hpp"
#include "shared/sim/modes/mode_base.hpp"

namespace kickabout {

// Stands for whatever a mode's function templates are handed.
struct AnyArgument {};

// Always returns true, but compiles only for a complete mode. docs/reference/extending.md says what each
// member is for.
template <class M>
constexpr bool check_mode() {
    static_assert(std::derived_from<M, ModeBase>, "a mode derives from ModeBase");
    static_assert(std::is_trivially_copyable_v<M>, "a mode's state is a plain value");
    static_assert(!std::same_as<decltype(&M::operator==), decltype(&ModeBase::operator==)>,
                  "a mode needs its own operator==, as a member");
    static_assert(!M::info.name.empty() && !M::info.title.empty() && !M::info.default_map.empty() &&
                      !M::info.character_kind.empty(),
                  "a mode's info needs a name, a title, a default_map and a character_kind");
    static_assert(M::info.max_seats >= 1 && M::info.max_seats <= max_room_seats,
                  "a mode's info needs max_seats, up to max_room_seats");
    static_assert(
        requires { BallCount{M::balls}; }, "a mode needs `balls`, its BallCount");
    static_assert(
        requires { typename M::OwnRules; }, "a mode needs OwnRules, even if it is empty");

    static_assert(
        requires(M mode, World & world, const Stage& stage) { mode.start(world, stage); },
        "a mode needs start(world, stage)");
    static_assert(
        requires(M mode, World & world, const Stage& stage) { mode.seat(world, stage, 0); },
        "a mode needs seat(world, stage, seat)");
    static_assert(
        requires(M mode, World & world, const Stage& stage, Events& events) {
            mode.advance(world, stage, events);
        },
        "a mode needs advance(world, stage, events)");

    static_assert(
        requires(AnyArgument any) { M::describe_rules(any, any); },
        "a mode needs describe_rules(rules, visit), for its rules file and the wire");
    static_assert(
        requires(AnyArgument any) { M::list_fields(any, 0, any); },
        "a mode needs list_fields(self, seats, fields), for snapshots");
    static_assert(
        requires(AnyArgument any) { M::list_columns(any, any, any); },
        "a mode needs list_columns(self, world, columns), for replays");
    static_assert(
        requires(AnyArgument any) { M::list_rule_columns(any, any); },
        "a mode needs list_rule_columns(rules, columns), for replays");
    static_assert(
        requires(const M mode, const World& world) { mode.replay_title(world, TitleWords{}); },
        "a mode needs replay_title(world, words)");

    static_assert(
        !M::info.has_results() || !std::same_as<decltype(&M::outcome_of), decltype(&ModeBase::outcome_of)>,
        "a mode with scoring needs outcome_of(world, stage, seat)");
    static_assert(!M::info.has_teams || !std::same_as<decltype(&M::forfeit), decltype(&ModeBase::forfeit)>,
                  "a mode with teams needs forfeit(world, stage, team)");
    static_assert(!M::info.has_teams || M::info.max_seats == 2 * max_team_size,
                  "a mode with teams needs seats for two of max_team_size");
    static_assert(M::info.has_exits != std::same_as<decltype(&M::exit_of), decltype(&ModeBase::exit_of)>,
                  "has_exits and exit_of(world, stage, seat) go together");
    return true;
}

template <class... States>
constexpr bool check_modes(std::type_identity<std::variant<States...>>) {
    return (check_mode<States>() && ...);
}

}  // namespace kickabout
