#pragma once

#include <algorithm>
#include <array>

#include "shared/protocol/basics.hpp"
#include "shared/sim/events.hpp"
#include "shared/sim/phase.hpp"

// A choice is stored as its place in one of these lists, so they may only ever grow at the end.
namespace kickabout::replay {

static_assert(Mode::football == Mode{0} && Mode::clubhouse == Mode{1} && Mode::castle == Mode{2} &&
                  Mode::ball_pit == Mode{3},
              "a mode's code is its place in ModeState, so a new one goes at the end");
inline constexpr std::array phase_codes{Phase::warmup, Phase::countdown, Phase::play, Phase::goal,
                                        Phase::over};
inline constexpr std::array team_codes{Team::left, Team::right};
inline constexpr std::array tile_codes{Tile::empty, Tile::solid, Tile::one_way, Tile::hazard};
inline constexpr std::array seat_choice_codes{SeatChoice::play, SeatChoice::left_team, SeatChoice::right_team,
                                              SeatChoice::watch};
inline constexpr std::array marker_codes{MarkerKind::spawn,      MarkerKind::ball,   MarkerKind::goal,
                                         MarkerKind::checkpoint, MarkerKind::finish, MarkerKind::door};
inline constexpr std::array fixture_codes{FixtureKind::bumper, FixtureKind::wind, FixtureKind::ice,
                                          FixtureKind::platform};
inline constexpr std::array state_codes{
    PlayerState::idle, PlayerState::move_forward, PlayerState::move_backward, PlayerState::jump,
    PlayerState::kick, PlayerState::volley,       PlayerState::celebrate,     PlayerState::sulk,
    PlayerState::run,  PlayerState::walk,         PlayerState::charge,        PlayerState::slide,
    PlayerState::dive, PlayerState::bicycle,      PlayerState::trap};
// Events of other kinds are not recorded.
inline constexpr std::array event_codes{
    EventKind::jump,   EventKind::land,   EventKind::kick,          EventKind::header,
    EventKind::touch,  EventKind::bounce, EventKind::crossbar,      EventKind::checkpoint,
    EventKind::finish, EventKind::vanish, EventKind::charge,        EventKind::power_shot,
    EventKind::slide,  EventKind::dive,   EventKind::bicycle,       EventKind::trap,
    EventKind::tackle, EventKind::bumper, EventKind::power_appears, EventKind::power_taken,
    EventKind::freeze};

template <class Enum, std::size_t size>
constexpr int code_of(Enum value, const std::array<Enum, size>& codes) {
    return static_cast<int>(std::ranges::find(codes, value) - codes.begin());
}

template <class... Enum, std::size_t... size>
constexpr bool are_complete(const std::array<Enum, size>&...) {
    return ((size == static_cast<std::size_t>(Enum::last) + 1) && ...);
}
static_assert(are_complete(phase_codes, team_codes, tile_codes, seat_choice_codes, marker_codes,
                           fixture_codes, state_codes),
              "give the new choice a code, and raise replay::version");

// Lengths are stored as whole numbers of units, with this many units to a pixel.
constexpr int body_units = 4, stage_units = 65536;

constexpr std::int64_t to_units(Fixed value, int units) {
    return (value.raw * units + sign(value) * Fixed::one / 2) / Fixed::one;
}

constexpr Fixed from_units(std::int64_t count, int units) {
    return Fixed::from_raw(count * Fixed::one / units);
}

}  // namespace kickabout::replay
