#include "shared/replay/columns.hpp"

#include <fmt/format.h>

#include <limits>

#include "shared/replay/codes.hpp"

namespace kickabout::replay {
namespace {

constexpr int max_speed = 61;
constexpr int max_phase_age = 1 << 24, max_state_age = 65535;
static_assert(ticks_per_second == 60, "replays are in sixtieths of a second, so convert them");

struct Field {
    const char* group;
    int index;  // This numbers the seat, ball or team, or is -1.
    const char* name;
    Cell min, max;
    bool marks_highlights = false;
};

// Turns each kind of value into a call of `visit(field, cell)`, and stores the cell back unless it is const.
template <class Visitor>
class Fields {
public:
    explicit Fields(Visitor visit) : visit_(visit) {}

    void group(const char* name, int index = -1) {
        group_ = name;
        index_ = index;
    }
    template <class T>
    void number(const char* name, T& value, Cell min, Cell max) {
        store(value, cell(name, value, min, max));
    }
    // Lists a number that rises at a moment worth jumping to.
    template <class T>
    void highlight(const char* name, T& value, Cell min, Cell max) {
        store(value, cell(name, value, min, max, true));
    }
    template <class T>
    void team(const char* name, T& value) {
        code(name, value, team_codes);
    }
    // Use this only for an enum whose new values always go at the end.
    template <class T>
    void choice(const char* name, T& value) {
        store(value, cell(name, static_cast<Cell>(value), 0, static_cast<Cell>(T::last)));
    }
    template <class T>
    void fixed(const char* name, T& value, int min, int max) {
        length(name, value, stage_units, min, max);
    }
    template <class T>
    void flag(const char* name, T& value) {
        number(name, value, 0, 1);
    }
    template <class T, class Codes>
    void code(const char* name, T& value, const Codes& codes) {
        store(value, codes[cell(name, code_of(value, codes), 0, codes.size() - 1)]);
    }
    template <class T>
    void length(const char* name, T& value, int units, int min, int max) {
        store(value, from_units(cell(name, to_units(value, units), min * units, max * units), units));
    }
    template <class T>
    void tick(const char* name, T& value) {
        using Limits = std::numeric_limits<Cell>;
        store(value, cell(name, static_cast<Cell>(value), Limits::min(), Limits::max()));
    }
    // A past tick is stored as its age, which a later release can't misread as it might a shortened tick.
    template <class T>
    void age(const char* name, T& since, Tick now, Cell max) {
        store(since, now - cell(name, static_cast<T>(now - since), 0, max));
    }

private:
    Cell cell(const char* name, std::int64_t value, Cell min, Cell max, bool marks_highlights = false) {
        auto stored = static_cast<Cell>(std::clamp<std::int64_t>(value, min, max));
        visit_(Field{group_, index_, name, min, max, marks_highlights}, stored);
        return stored;
    }
    template <class T, class Value>
    static void store(T& target, Value value) {
        if constexpr (!std::is_const_v<T>) target = static_cast<T>(value);
    }

    Visitor visit_;
    const char* group_ = "";
    int index_ = -1;
};

template <class Body, class AnyFields>
void list_body(Body& body, Vec2 level_size, AnyFields& fields) {
    fields.length("x", body.position.x, body_units, 0, level_size.x.whole());
    fields.length("y", body.position.y, body_units, 0, level_size.y.whole());
    fields.length("speed-x", body.velocity.x, body_units, -max_speed, max_speed);
    fields.length("speed-y", body.velocity.y, body_units, -max_speed, max_speed);
    fields.number("cuts", body.cuts, 0, 3);
}

template <class AnyWorld, class Visitor>
void list_world(AnyWorld& world, const Stage& stage, Visitor visit) {
    Fields fields(visit);
    fields.group("world");
    fields.tick("tick", world.tick);
    fields.code("phase", world.phase, phase_codes);
    fields.age("ticks-in-phase", world.phase_since, world.tick, max_phase_age);
    for (int seat = 0; seat < world.seat_count; ++seat) {
        auto& player = world.players()[seat];
        fields.group("seat", seat);
        list_body(player, stage.level.size(), fields);
        fields.flag("present", player.present);
        fields.flag("grounded", player.grounded);
        fields.number("facing-x", player.facing_x, -1, 1);
        fields.number("facing-y", player.facing_y, -1, 1);
        fields.code("state", player.state, state_codes);
        fields.age("ticks-in-state", player.state_since, world.tick, max_state_age);
    }
    for (int index = 0; index < world.ball_count; ++index) {
        fields.group("ball", index);
        list_body(world.balls()[index], stage.level.size(), fields);
        fields.number("radius", world.balls()[index].radius, 6, 64);
        if (info_of(stage.mode).balls_spin)
            fields.number("spin", world.balls()[index].spin, -Ball::max_spin, Ball::max_spin);
    }
    std::visit([&](auto& mode) { mode.list_columns(mode, world, fields); }, world.mode);
}

// Lists the rules that the picture and the sound depend on.
template <class AnyRules, class Visitor>
void list_rules(AnyRules& rules, Visitor visit) {
    Fields fields(visit);
    fields.group("player");
    fields.number("drawn-size", rules.player.drawn_size, 8, 512);
    fields.number("width", rules.player.width, 4, 256);
    fields.number("height", rules.player.height, 4, 256);
    fields.fixed("run-speed", rules.player.run_speed, 0, max_speed);
    fields.fixed("jump-speed", rules.player.jump_speed, 0, max_speed);
    fields.group("ball");
    fields.fixed("gravity", rules.ball.gravity, 0, 4);
    fields.fixed("max-speed", rules.ball.max_speed, 1, max_speed);
    for (const Mode mode : all_modes)
        with_mode(mode, [&](auto state) { state.list_rule_columns(rules, fields); });
}

auto describing_into(std::vector<Column>& columns) {
    return [&columns](const Field& field, Cell usual) {
        columns.push_back({field.index < 0 ? fmt::format("{}.{}", field.group, field.name)
                                           : fmt::format("{}{}.{}", field.group, field.index, field.name),
                           field.min, field.max, usual, field.marks_highlights});
    };
}

auto appending_to(std::vector<Cell>& cells) {
    return [&cells](const Field&, Cell cell) { cells.push_back(cell); };
}

auto taking_from(std::span<const Cell> row) {
    return [next = row.begin()](const Field&, Cell& cell) mutable { cell = *next++; };
}

}  // namespace

World blank_world(const Stage& stage, int balls) {
    return {.mode = initial_state(stage.mode), .seat_count = stage.seats, .ball_count = balls};
}

std::vector<Column> world_columns(const Stage& stage, int balls) {
    std::vector<Column> columns;
    const World world = blank_world(stage, balls);
    list_world(world, stage, describing_into(columns));
    return columns;
}

void append_row(const World& world, const Stage& stage, std::vector<Cell>& cells) {
    list_world(world, stage, appending_to(cells));
}

void apply_row(std::span<const Cell> row, const Stage& stage, World& world) {
    list_world(world, stage, taking_from(row));
}

std::vector<Column> rule_columns() {
    std::vector<Column> columns;
    const Rules rules;
    list_rules(rules, describing_into(columns));
    return columns;
}

std::vector<Cell> row_of(const Rules& rules) {
    std::vector<Cell> row;
    list_rules(rules, appending_to(row));
    return row;
}

Rules rules_from(std::span<const Cell> row) {
    Rules rules;
    list_rules(rules, taking_from(row));
    return rules;
}

std::vector<std::string> names_of(const std::vector<Column>& columns) {
    std::vector<std::string> names(columns.size());
    std::ranges::transform(columns, names.begin(), &Column::name);
    return names;
}

std::vector<int> places_of(const std::vector<std::string>& names, const std::vector<Column>& columns) {
    std::vector<int> places(names.size());
    std::ranges::transform(names, places.begin(), [&](const std::string& name) {
        const auto found = std::ranges::find(columns, name, &Column::name);
        return found == columns.end() ? -1 : static_cast<int>(found - columns.begin());
    });
    return places;
}

}  // namespace kickabout::replay
