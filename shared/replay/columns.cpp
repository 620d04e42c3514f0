#include "shared/replay/columns.hpp"

#include <fmt/core.h>

#include <limits>

#include "shared/replay/codes.hpp"

namespace kickabout::replay {
namespace {

constexpr int max_speed = 61, max_clock_seconds = 3600, max_clock_ticks = max_clock_seconds * 60;
constexpr int max_phase_age = 1 << 24, max_state_age = 65535;
static_assert(ticks_per_second == 60, "replays are in sixtieths of a second, so convert them");

struct Field {
    const char* group;
    int index;  // of the seat, ball or team, or -1
    const char* name;
    Cell min, max;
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
    Cell cell(const char* name, std::int64_t value, Cell min, Cell max) {
        auto stored = static_cast<Cell>(std::clamp<std::int64_t>(value, min, max));
        visit_(Field{group_, index_, name, min, max}, stored);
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

template <class AnyWorld, class AnyFields>
void list_football(AnyWorld& world, AnyFields& fields) {
    auto& match = std::get<Football>(world.mode);
    fields.group("match");
    fields.number("left-score", match.score[static_cast<std::size_t>(Team::left)], 0, 255);
    fields.number("right-score", match.score[static_cast<std::size_t>(Team::right)], 0, 255);
    fields.flag("left-forfeited", match.forfeited[static_cast<std::size_t>(Team::left)]);
    fields.flag("right-forfeited", match.forfeited[static_cast<std::size_t>(Team::right)]);
    fields.code("last-to-score", match.last_to_score, team_codes);
    fields.number("ticks-played-before", match.ticks_played_before, 0, max_clock_ticks);
    fields.number("scorer", match.scorer, -1, world.seat_count - 1);
    fields.number("shooter", match.shooter, -1, world.seat_count - 1);
    fields.number("last-touch", match.last_touch, -1, world.seat_count - 1);
    for (int seat = 0; seat < world.seat_count; ++seat) {
        fields.group("seat", seat);
        fields.number("goals", match.tallies[seat].goals, 0, 255);
        fields.number("shots", match.tallies[seat].shots, 0, 255);
        fields.flag("wants-rematch", match.wants_rematch[seat]);
        fields.flag("skips-replay", match.skips_replay[seat]);
    }
}

template <class AnyWorld, class AnyFields>
void list_castle(AnyWorld& world, AnyFields& fields) {
    for (int seat = 0; seat < world.seat_count; ++seat) {
        auto& racer = std::get<Castle>(world.mode).racers[seat];
        fields.group("seat", seat);
        fields.number("checkpoints", racer.checkpoints, 0, 255);
        fields.number("finish-ticks", racer.finish_ticks, 0, max_clock_ticks);
        fields.number("points", racer.points, 0, 255);
    }
}

template <class AnyWorld, class AnyFields>
void list_ball_pit(AnyWorld& world, AnyFields& fields) {
    auto& pit = std::get<BallPit>(world.mode);
    fields.group("pit");
    fields.flag("gravity", pit.gravity_on);
    for (int seat = 0; seat < world.seat_count; ++seat) {
        auto& drawn = world.players()[seat].input.pointer;
        fields.group("hand", seat);
        fields.flag("shown", drawn.shown);
        fields.flag("closed", drawn.down);
        fields.number("x", drawn.x, 0, 4095);
        fields.number("y", drawn.y, 0, 4095);
        fields.number("ball", pit.hands[seat].ball, -1, world.ball_count - 1);
        fields.number("grip-x", pit.hands[seat].grip_x, -64, 64);
        fields.number("grip-y", pit.hands[seat].grip_y, -64, 64);
    }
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
    }
    if (stage.mode == Mode::football) list_football(world, fields);
    if (stage.mode == Mode::castle) list_castle(world, fields);
    if (stage.mode == Mode::ball_pit) list_ball_pit(world, fields);
}

// Those that the picture and the sound depend on.
template <class AnyRules, class Visitor>
void list_rules(AnyRules& rules, Visitor visit) {
    constexpr int minute = 60 * 60;
    Fields fields(visit);
    fields.group("player");
    fields.number("drawn-size", rules.player.drawn_size, 8, 512);
    fields.number("width", rules.player.width, 4, 256);
    fields.number("height", rules.player.height, 4, 256);
    fields.length("run-speed", rules.player.run_speed, stage_units, 0, max_speed);
    fields.length("jump-speed", rules.player.jump_speed, stage_units, 0, max_speed);
    fields.group("ball");
    fields.length("gravity", rules.ball.gravity, stage_units, 0, 4);
    fields.length("max-speed", rules.ball.max_speed, stage_units, 1, max_speed);
    fields.group("match");
    fields.number("seconds", rules.football.seconds, 1, max_clock_seconds);
    fields.number("countdown-ticks", rules.football.countdown_ticks, 0, minute);
    fields.number("goal-ticks", rules.football.goal_ticks, 0, minute);
    fields.number("goal-banner-ticks", rules.football.goal_banner_ticks, 0, minute);
    fields.number("result-ticks", rules.football.result_ticks, 0, minute);
    fields.number("ball-radius", rules.football.ball_radius, 6, 64);
    fields.length("kick-speed", rules.football.kick.speed, stage_units, 0, max_speed);
    fields.group("race");
    fields.number("seconds", rules.castle.seconds, 1, max_clock_seconds);
    fields.number("seconds-after-winner", rules.castle.seconds_after_winner, 0, max_clock_seconds);
    fields.number("countdown-ticks", rules.castle.countdown_ticks, 0, minute);
    fields.number("result-ticks", rules.castle.result_ticks, 0, minute);
}

auto describing_into(std::vector<Column>& columns) {
    return [&columns](const Field& field, Cell usual) {
        const std::string_view name = field.name;
        columns.push_back({field.index < 0 ? fmt::format("{}.{}", field.group, name)
                                           : fmt::format("{}{}.{}", field.group, field.index, name),
                           field.min, field.max, usual,
                           name == "left-score" || name == "right-score" || name == "finish-ticks"});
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
