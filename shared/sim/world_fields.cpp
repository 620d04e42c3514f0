#include "shared/sim/world_fields.hpp"

#include <limits>

#include "shared/sim/step.hpp"

namespace kickabout {
namespace {

// Turns each kind of field into calls of `visit(integer, range)`.
template <class Visitor>
class Fields {
public:
    Fields(const Stage& stage, Visitor visit) : size_(stage.level.size()), visit_(visit) {}

    template <class T>
    void number(T& value, std::int64_t min, std::int64_t max) {
        visit_(value, FieldRange{min, max});
    }
    template <class T>
    void any(T& value) {
        number(value, 0, std::numeric_limits<T>::max());
    }
    template <class T>
    void flag(T& value) {
        number(value, 0, 1);
    }
    template <class Enum>
    void choice(Enum& value) {
        number(value, 0, static_cast<std::int64_t>(Enum::last));
    }
    template <class Vector>
    void position(Vector& value) {
        number(value.x.raw, 0, size_.x.raw);
        number(value.y.raw, 0, size_.y.raw);
    }
    template <class Vector>
    void velocity(Vector& value) {
        constexpr Fixed limit = speed_limit + 1;  // The extra 1 leaves room for rounding.
        number(value.x.raw, -limit.raw, limit.raw);
        number(value.y.raw, -limit.raw, limit.raw);
    }

private:
    Vec2 size_;
    Visitor visit_;
};

template <class AnyPlayer, class AnyFields>
void list_player(AnyPlayer& player, bool with_pointer, AnyFields& fields) {
    fields.position(player.position);
    fields.velocity(player.velocity);
    fields.flag(player.grounded);
    fields.choice(player.state);
    fields.any(player.state_since);
    fields.number(player.input.move_x, -1, 1);
    for_each_held_flag(player.input, [&](auto& down) { fields.flag(down); });
    fields.choice(player.input.action);
    fields.flag(player.present);
    fields.number(player.input.move_y, -1, 1);
    fields.number(player.facing_x, -1, 1);
    fields.number(player.facing_y, -1, 1);
    fields.number(player.cuts, 0, max_cuts);
    if (!with_pointer) return;
    fields.flag(player.input.pointer.shown);
    fields.flag(player.input.pointer.down);
    fields.number(player.input.pointer.x, 0, Pointer::max_coordinate);
    fields.number(player.input.pointer.y, 0, Pointer::max_coordinate);
}

template <class AnyWorld, class Visitor>
void for_each_field(AnyWorld& world, const Stage& stage, Visitor visit) {
    Fields fields(stage, visit);
    fields.choice(world.phase);
    fields.any(world.phase_since);
    fields.any(world.random.state);
    std::visit([&](auto& mode) { mode.list_fields(mode, world.seat_count, fields); }, world.mode);
    const bool with_pointer = info_of(stage.mode).uses_pointer;
    for (auto& player : world.players()) list_player(player, with_pointer, fields);
    for (auto& ball : world.balls()) {
        fields.position(ball.position);
        fields.velocity(ball.velocity);
        if (info_of(stage.mode).balls_spin) fields.number(ball.spin, -Ball::max_spin, Ball::max_spin);
        fields.number(ball.still_ticks, 0, Ball::ticks_to_sleep);
        fields.number(ball.radius, BallRules::min_radius, BallRules::max_radius);
        fields.number(ball.cuts, 0, max_cuts);
    }
}

}  // namespace

std::vector<FieldRange> field_ranges(const Stage& stage) {
    std::vector<FieldRange> ranges;
    const World world = new_world(stage);
    for_each_field(world, stage, [&](auto, const FieldRange& range) { ranges.push_back(range); });
    return ranges;
}

void flatten(const World& world, const Stage& stage, FieldValues& values) {
    values.clear();
    for_each_field(world, stage, [&](auto value, const FieldRange&) {
        values.push_back(static_cast<std::int64_t>(value));
    });
}

void unflatten(const FieldValues& values, const Stage& stage, World& world) {
    auto next = values.begin();
    for_each_field(world, stage,
                   [&]<class T>(T& value, const FieldRange&) { value = static_cast<T>(*next++); });
}

std::uint64_t hash(const World& world, const Stage& stage) {
    std::uint64_t result = world.tick;
    for_each_field(world, stage, [&](auto value, const FieldRange&) {
        result = (result ^ static_cast<std::uint64_t>(value)) * 0x100000001b3U;
        result ^= result >> 29;
    });
    return result;
}

}  // namespace kickabout
