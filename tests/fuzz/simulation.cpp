// `step`, the bots and the snapshots' codec, on any stage and any world that a client would accept.
#include "shared/protocol/world_codec.hpp"
#include "tests/fuzz/checks.hpp"
#include "tests/fuzz/files.hpp"
#include "tests/support/random_messages.hpp"

namespace kickabout::fuzz {
namespace {

// The first line names a mode. Those that change its stage all act before those that act on the world.
enum class SimOp : std::uint8_t {
    rule,
    resize,
    fill,
    marker,
    obstacle,
    clear_markers,
    field,
    snapshot,
    seat,
    keys,
    bot,
    play,
    last = play
};

// Gives one rule a new value, and keeps those whose ranges depend on it within them.
struct RuleChanger {
    Line& line;
    int to_skip;

    void section(const char*) {}
    void operator()(const char*, bool& value) { value ^= to_skip-- == 0; }
    void operator()(const char*, int& value, int min, int max) {
        value = static_cast<int>(next(value, min, max));
    }
    void operator()(const char*, Fixed& value, Fixed min, Fixed max) {
        value.raw = next(value.raw, min.raw, max.raw);
    }
    std::int64_t next(std::int64_t value, std::int64_t min, std::int64_t max) {
        return to_skip-- == 0 ? line.between(min, max) : std::clamp(value, min, max);
    }
};

Vec2 place_in(const Box& box, Line& line) {
    return {Fixed::from_raw(line.between(box.min.x.raw, box.max.x.raw)),
            Fixed::from_raw(line.between(box.min.y.raw, box.max.y.raw))};
}

Box box_in(const Level& level, Line& line) {
    const Vec2 corner = place_in({{}, level.size()}, line);
    return {corner, place_in({corner, level.size()}, line)};
}

void resize_level(Level& level, Line& line) {
    // The widest and the tallest are both reached, but not at once, which would only be slow.
    constexpr int max_tiles = 1 << 15;
    level.columns = line.between(1, Level::max_tiles_across);
    level.rows = line.between(1, std::min(Level::max_tiles_across, max_tiles / level.columns));
    level.tile_width = line.between(Level::min_tile_size, Level::max_tile_size);
    level.tile_height = line.between(Level::min_tile_size, Level::max_tile_size);
    level.tiles.resize(level.columns * level.rows);
    const auto bring_in = [bounds = Box{{}, level.size()}](Box& box) {
        box = {bounds.nearest_to(box.min), bounds.nearest_to(box.max)};
    };
    std::ranges::for_each(level.obstacles, bring_in);
    for (Marker& marker : level.markers) {
        bring_in(marker.box);
        marker.leads_to.reset();
    }
}

void change_stage(Stage& stage, Line line) {
    Level& level = stage.level;
    const auto op = line.choice<SimOp>();
    if (op == SimOp::rule) {
        RuleChanger changer{line, line.below(48)};
        stage.rules.describe(stage.mode, changer);
    } else if (op == SimOp::resize) {
        resize_level(level, line);
    } else if (op == SimOp::fill) {
        const auto tile = line.choice<Tile>();
        const auto stride = line.between(1, level.columns);
        const auto first = line.between(0, std::ssize(level.tiles) - 1);
        const auto last = line.between(first, std::ssize(level.tiles) - 1);
        for (auto index = first; index <= last; index += stride) level.tiles[index] = tile;
    } else if (op == SimOp::marker) {
        level.markers.push_back({line.choice<MarkerKind>(), box_in(level, line)});
        if (line.flag()) level.markers.back().leads_to = place_in({{}, level.size()}, line);
    } else if (op == SimOp::obstacle) {
        level.obstacles.push_back(box_in(level, line));
    } else if (op == SimOp::clear_markers) {
        level.markers.clear();
    }
}

class Match {
public:
    Match(const Stage& stage, Tick tick)
        : stage_(stage), codec_(stage), world_(new_world(stage, tick, tick)) {
        for (int seat = 0; seat < std::min(stage.seats, 2); ++seat) add_player(world_, stage, seat);
    }

    void act(Line line) {
        const auto op = line.choice<SimOp>();
        if (op == SimOp::field) set_field(line);
        if (op == SimOp::snapshot) take_snapshot(line);
        if (op == SimOp::play) play(line);
        const int seat = line.below(stage_.seats);
        if (op == SimOp::seat) line.flag() ? add_player(world_, stage_, seat) : remove_player(world_, seat);
        if (op == SimOp::keys) inputs_[seat] = keys(line);
        if (op == SimOp::bot) bots_[seat] = make_bot(stage_, seat, line.choice<Skill>(), line.byte());
    }

    int bot_ticks_left = 128;
    bool played = false;

private:
    static Input keys(Line& line) {
        Input input{static_cast<std::int8_t>(line.below(3) - 1), static_cast<std::int8_t>(line.below(3) - 1)};
        for_each_held_flag(input, [&](bool& down) { down = line.flag(); });
        input.action = line.choice<Action>();
        const Vec2 at = place_in({{}, {Pointer::max_coordinate, Pointer::max_coordinate}}, line);
        if (line.flag()) input.pointer = Pointer::at(at.x.whole(), at.y.whole(), line.flag());
        return input;
    }

    void set_field(Line& line) {
        const std::vector<FieldRange> ranges = field_ranges(stage_);
        FieldValues values;
        flatten(world_, stage_, values);
        const auto field = line.between(0, std::ssize(ranges) - 1);
        values[field] = line.between(ranges[field].min, ranges[field].max);
        unflatten(values, stage_, world_);
    }

    void take_snapshot(Line& line) {
        if (World read; codec_.decode(line.rest(), world_.tick, read)) world_ = read;
    }

    void play(Line& line) {
        const Role role = line.flag() ? Role::prediction : Role::authority;
        for (int ticks = 1 + line.below(32); ticks > 0 && ticks_left_ > 0; --ticks) {
            --ticks_left_;
            for (const auto& [seat, bot] : bots_) {
                if (bot_ticks_left-- > 0) inputs_[seat] = bot->think(world_);
            }
            step(world_, inputs_, stage_, role);
        }
        stage_is_done(world_, stage_);
        exit_of(world_, stage_, 0);
        outcome_of(world_, stage_, 0);
        require_in_range(world_, stage_);

        Bytes bytes;
        World received;
        codec_.encode(world_, bytes);
        require(codec_.decode(bytes, world_.tick, received) && hash(received, stage_) == hash(world_, stage_),
                "a snapshot is exact");
        played = true;
    }

    const Stage& stage_;
    WorldCodec codec_;
    World world_;
    Inputs inputs_{};
    std::map<int, std::unique_ptr<Bot>> bots_;
    int ticks_left_ = 64;
};

Stage stage_named_by(Line& line) {
    Stage stage = small_catalogue().stage_for({.mode = line.choice<Mode>()});
    stage.seats = 1 + line.below(info_of(stage.mode).max_seats);
    // A script can ask for what is slow to play, but most should not have to.
    stage.rules.ball_pit.balls = 4;
    stage.rules.football.countdown_ticks = stage.rules.castle.countdown_ticks = 2;
    return stage;
}

bool run_simulation(View input) {
    std::vector<Line> lines = lines_of(input, 48);
    if (lines.empty()) return false;
    Stage stage = stage_named_by(lines.front());
    const auto tick = static_cast<Tick>(lines.front().between(0, UINT32_MAX));
    lines.erase(lines.begin());
    for (const Line& line : lines) change_stage(stage, line);

    ServerMessage received;
    if (!decode(encoded(EnterRoom{.stage = stage}), received)) return false;
    Match match(std::get<EnterRoom>(received).stage, tick);
    // The castle's bot tries some 30,000 steps in each tick of its search, so few scripts may have one.
    if (stage.mode == Mode::castle) match.bot_ticks_left = input.size() % 32 == 0 ? 4 : 0;
    for (const Line& line : lines) match.act(line);
    return match.played;
}

std::vector<Bytes> seed_simulation() {
    std::vector<Bytes> seeds;
    Random random{1};
    for (std::uint32_t seed = 0; seed < 32; ++seed) {
        const Bytes head{static_cast<std::uint8_t>(seed), static_cast<std::uint8_t>(1 + seed / 8)};
        Line first(head);
        const Stage stage = stage_named_by(first);
        Script script;
        script.add(head);
        if (seed < 8) {
            Bytes world;
            WorldCodec(stage).encode(RandomMessages(seed).world(stage, 0), world);
            script.add(SimOp::snapshot, world);
        }
        for (std::uint32_t line = 8; line < seed; ++line) {
            Bytes noise(16);
            std::ranges::generate(noise, [&] { return random.next(); });
            script.add(noise);
        }
        seeds.push_back(script.add(SimOp::bot, 0, seed).add(SimOp::play, 0, 7).bytes);
    }
    return seeds;
}

}  // namespace

const Target simulation{"simulation", run_simulation, seed_simulation};

}  // namespace kickabout::fuzz
