#include "shared/sim/player_motion.hpp"

#include "shared/sim/terrain.hpp"

namespace kickabout {

void place(Player& player, Vec2 position, const Stage& stage) {
    const PlayerRules& rules = stage.rules.player;
    const Vec2 size = stage.level.size();
    const Fixed half_width = Fixed(rules.width) / 2;
    const Box room{{half_width, rules.height}, {size.x - half_width, size.y}};
    put(player, Box{{}, size}.nearest_to(room.nearest_to(position)));
    player.grounded = false;
}

Fixed slide(Player& player, Axis axis, Fixed distance, const Stage& stage) {
    const OneWay one_way = player.input.move_y > 0 ? OneWay::ignored : OneWay::blocks;
    const Fixed moved = sweep(stage.level, player.hitbox(stage.rules.player), axis, distance, one_way);
    player.position[axis] += moved;
    return distance - moved;
}

void run_and_jump(Player& player, int seat, Fixed speed, bool jump, const Stage& stage, Events& events) {
    const PlayerRules& rules = stage.rules.player;
    Vec2& velocity = player.velocity;
    velocity.x = speed;
    if (slide(player, Axis::x, velocity.x, stage) != 0) velocity.x = 0;

    const bool takes_off = player.grounded && jump;
    if (takes_off) {
        velocity.y = -rules.jump_speed;
        events.add({EventKind::jump, seat, player.position, rules.jump_speed});
    }
    if (!takes_off || rules.gravity_on_take_off) {
        velocity.y = std::min(velocity.y + rules.gravity, rules.max_fall_speed);
    }

    const bool blocked = slide(player, Axis::y, velocity.y, stage) != 0;
    const bool lands = blocked && velocity.y > 0;
    if (lands && !player.grounded) events.add({EventKind::land, seat, player.position, velocity.y});
    player.grounded = lands;
    if (blocked) velocity.y = 0;
}

void platform(Player& player, int seat, const Input& input, const Stage& stage, Tick now, Events& events) {
    run_and_jump(player, seat, stage.rules.player.run_speed * input.move_x, input.jump, stage, events);
    if (input.move_x != 0) player.facing_x = input.move_x;
    const PlayerState on_ground = input.move_x != 0 ? PlayerState::run : PlayerState::idle;
    player.enter(player.grounded ? on_ground : PlayerState::jump, now);
}

void walk(Player& player, const Stage& stage, Tick now) {
    const Input& input = player.input;
    const bool diagonal = input.move_x != 0 && input.move_y != 0,
               moving = input.move_x != 0 || input.move_y != 0;
    player.velocity =
        Vec2{input.move_x, input.move_y} * (stage.rules.player.run_speed * (diagonal ? 0.7071_fx : 1));
    for (const Axis axis : {Axis::x, Axis::y}) {
        if (slide(player, axis, player.velocity[axis], stage) != 0) player.velocity[axis] = 0;
    }
    if (moving) {
        player.facing_x = input.move_x;
        player.facing_y = input.move_y;
    }
    player.enter(moving ? PlayerState::walk : PlayerState::idle, now);
}

void separate(Player& a, Player& b, const Stage& stage) {
    const Box box_a = a.hitbox(stage.rules.player), box_b = b.hitbox(stage.rules.player);
    if (!box_a.overlaps(box_b)) return;
    const Fixed across = box_a.overlap(box_b, Axis::x), down = box_a.overlap(box_b, Axis::y);
    if (down < across) {
        Player& upper = a.position.y < b.position.y ? a : b;
        Player& lower = &upper == &a ? b : a;
        slide(lower, Axis::y, -slide(upper, Axis::y, -down, stage), stage);
        lower.velocity.y = std::max(lower.velocity.y, Fixed(0));
        if (upper.velocity.y >= 0) {
            upper.velocity.y = 0;
            upper.grounded = true;
        }
        return;
    }
    // Each gives way by half, and by more if a wall is behind the other.
    const Fixed half = across / 2 * (a.position.x <= b.position.x ? 1 : -1);
    const Fixed refused_by_a = slide(a, Axis::x, -half, stage);
    const Fixed refused_by_b = slide(b, Axis::x, half - refused_by_a, stage);
    slide(a, Axis::x, -refused_by_b, stage);
}

}  // namespace kickabout
