#include "tests/support/stages.hpp"

namespace kickabout {

const Catalogue& shipped() {
    static const Catalogue catalogue({Catalogue::shipped_folder()});
    return catalogue;
}

Stage football_stage(int team_size) {
    return shipped().stage_for({.mode = Mode::football, .team_size = team_size});
}

Stage classic_stage() {
    return shipped().stage_for({.rules = "classic"});
}

World world_in_play(const Stage& stage, Tick first_tick) {
    World world = new_world(stage, first_tick);
    for (int seat = 0; seat < stage.seats; ++seat) add_player(world, stage, seat);
    do {
        step(world, {}, stage);
    } while (world.phase != Phase::play);
    return world;
}

void play(World& world, const Stage& stage, int ticks, const Inputs& inputs) {
    for (int tick = 0; tick < ticks; ++tick) step(world, inputs, stage);
}

void mash_keys(Inputs& inputs, const Stage& stage, Random& random) {
    for (int seat = 0; seat < stage.seats; ++seat) {
        Input& input = inputs[seat];
        input.action = random.chance(4)
                           ? static_cast<Action>(random.between(1, static_cast<int>(Action::last)))
                           : Action::none;
        const Vec2 size = stage.level.size();
        if (random.chance(30)) {
            input.pointer = Pointer::at(random.between(0, size.x.whole()),
                                        size.y.whole() - random.between(0, 160), random.chance(70));
        }
        if (!random.chance(7)) continue;
        input.move_x = random.between(-1, 1);
        input.move_y = random.between(-1, 1);
        for_each_held_flag(input, [&](bool& down) { down = random.chance(30); });
    }
}

BotGame::BotGame(const Stage& stage, Skill even_seats, Skill odd_seats, std::uint32_t seed)
    : world(new_world(stage, 0, seed)), stage_(stage) {
    Random random{seed};
    for (int seat = 0; seat < stage.seats; ++seat) {
        add_player(world, stage, seat);
        bots_.push_back(make_bot(stage, seat, seat % 2 == 0 ? even_seats : odd_seats, random.next()));
    }
}

Inputs BotGame::tick() {
    Inputs inputs{};
    for (int seat = 0; seat < stage_.seats; ++seat) inputs[seat] = bots_[seat]->think(world);
    step(world, inputs, stage_);
    return inputs;
}

}  // namespace kickabout
