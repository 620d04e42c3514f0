#include "client/solo/practice_pitch.hpp"

#include "shared/sim/ball_motion.hpp"
#include "shared/sim/player_motion.hpp"

namespace kickabout {

PracticePitch::PracticePitch(const Entrants& entrants)
    : game_(entrants.catalogue, {.mode = Mode::football}, [](Stage& stage) {
          FootballRules& rules = stage.rules.football;
          rules.shutter_ticks = 0;
          rules.dead_ball_ticks = INT32_MAX;
          // Every move is on, even if the player's own content turns it off in the usual rules.
          rules.charge.on = rules.spin.on = rules.dash.on = rules.bicycle.on = rules.trap.on = true;
      }) {
    game_.seat_player(0, with_a_character(entrants.players.front(), Mode::football, entrants.catalogue));
    game_.world().enter(Phase::play);
}

void PracticePitch::serve(const Serve& serve) {
    World& world = game_.world();
    const Stage& stage = game_.stage();
    Football& match = std::get<Football>(world.mode);
    match.footballers[0] = {};
    match.balls_in_play[0] = {};
    place(world.players()[0], {serve.player_x, stage.level.floor()}, stage);
    place(world.balls()[0], {serve.ball.x, stage.level.floor() - serve.ball.y}, stage.level);
    world.balls()[0].velocity = {serve.velocity.x, -serve.velocity.y};
    constexpr int ticks_to_get_ready = 36;
    served_ = world.balls()[0];
    served_at_ = world.tick + ticks_to_get_ready;
}

Events PracticePitch::step(const Inputs& inputs) {
    const Events events = game_.step(inputs, Role::prediction);
    if (ticks_since_serve() <= 0 && served_.velocity != Vec2{}) game_.world().balls()[0] = served_;
    return events;
}

}  // namespace kickabout
