#include "shared/sim/step.hpp"

namespace kickabout {

World new_world(const Stage& stage, Tick tick, std::uint32_t seed) {
    World world{.tick = tick,
                .phase_since = tick,
                .random = {seed},
                .mode = initial_state(stage.mode),
                .seat_count = stage.seats};
    std::visit([&](auto& mode) { mode.start(world, stage); }, world.mode);
    return world;
}

void add_player(World& world, const Stage& stage, int seat) {
    world.players()[seat].present = true;
    std::visit([&](auto& mode) { mode.seat(world, stage, seat); }, world.mode);
}

void remove_player(World& world, int seat) {
    Player& player = world.players()[seat];
    player.present = false;
    player.velocity = {};
}

std::optional<int> exit_of(const World& world, const Stage& stage, int seat) {
    return std::visit([&](const auto& mode) { return mode.exit_of(world, stage, seat); }, world.mode);
}

bool stage_is_done(const World& world, const Stage& stage) {
    return std::visit([&](const auto& mode) { return mode.stage_is_done(world, stage); }, world.mode);
}

Outcome outcome_of(const World& world, const Stage& stage, int seat) {
    return std::visit([&](const auto& mode) { return mode.outcome_of(world, stage, seat); }, world.mode);
}

void forfeit(World& world, const Stage& stage, Team team) {
    std::visit([&](auto& mode) { mode.forfeit(world, stage, team); }, world.mode);
}

Standing standing_of(const World& world, const Stage& stage) {
    return std::visit([&](const auto& mode) { return mode.standing(world, stage); }, world.mode);
}

void resume(World& world, const Stage& stage, const Standing& standing) {
    std::visit([&](auto& mode) { mode.resume(world, stage, standing); }, world.mode);
}

void carry_over(const World& from, World& to) {
    std::visit([&]<class State>(State& mode) { mode.carry_over(std::get<State>(from.mode)); }, to.mode);
}

Events step(World& world, const Inputs& inputs, const Stage& stage, Role role) {
    ++world.tick;
    const bool uses_pointer = info_of(stage.mode).uses_pointer;
    for (int seat = 0; seat < world.seat_count; ++seat) {
        Player& player = world.players()[seat];
        player.input = player.present ? inputs[seat] : Input{};
        if (!uses_pointer) player.input.pointer = {};
    }
    Events events;
    std::visit(
        [&](auto& mode) {
            mode.advance(world, stage, events);
            if (role == Role::authority) mode.referee(world, stage);
            if (role == Role::holding_kick_off) mode.hold_kick_off(world, stage);
        },
        world.mode);
    return events;
}

}  // namespace kickabout
