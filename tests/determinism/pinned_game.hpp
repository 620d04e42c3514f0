#pragma once

#include <iostream>
#include <stdexcept>

#include "shared/sim/step.hpp"
#include "shared/sim/world_fields.hpp"

// A stage, its inputs and the hash that they lead to, as text. It needs nothing but the simulation, so that
// any compiler for any processor can check it.
namespace kickabout {

struct PinnedGame {
    struct Change {
        int tick = 0, seat = 0;
        Input input;
    };

    Stage stage;
    int ticks = 0;
    std::vector<Change> changes;
    std::int64_t hash = 0;

    // Of every tick's world, so that a difference which heals is still caught.
    std::int64_t play() const {
        World world = new_world(stage, 0, 1);
        for (int seat = 0; seat < stage.seats; ++seat) add_player(world, stage, seat);
        Inputs inputs{};
        std::uint64_t total = 0;
        auto next = changes.begin();
        for (int tick = 0; tick < ticks; ++tick) {
            for (; next != changes.end() && next->tick == tick; ++next) inputs[next->seat] = next->input;
            step(world, inputs, stage);
            total = total * 31 + kickabout::hash(world, stage);
        }
        return static_cast<std::int64_t>(total);
    }
};

// Writes to an ostream, or reads from an istream.
template <class Stream>
class GameText {
public:
    explicit GameText(Stream& stream) : stream_(stream) {}

    void transfer(PinnedGame& game) {
        Level& level = game.stage.level;
        line("game", game.stage.mode, game.stage.seats, game.ticks, game.hash);
        game.stage.rules.describe(game.stage.mode, *this);
        line("grid", level.columns, level.rows, level.tile_width, level.tile_height);
        list("tiles", level.tiles, [&](Tile& tile) { numbers(tile); });
        list("obstacles", level.obstacles, [&](Box& box) { corners(box); });
        list("markers", level.markers, [&](Marker& marker) {
            Vec2 exit = marker.leads_to.value_or(Vec2{});
            numbers(marker.kind, exit.x.raw, exit.y.raw);
            corners(marker.box);
            if (exit != Vec2{}) marker.leads_to = exit;
        });
        list("fixtures", level.fixtures, [&](Fixture& fixture) {
            numbers(fixture.kind, fixture.vector.x.raw, fixture.vector.y.raw, fixture.ticks);
            corners(fixture.box);
        });
        list("inputs", game.changes, [&](PinnedGame::Change& change) {
            Input& input = change.input;
            numbers(change.tick, change.seat, input.move_x, input.move_y);
            for_each_held_flag(input, [&](bool& down) { numbers(down); });
            numbers(input.action, input.pointer.shown);
            if (input.pointer.shown) numbers(input.pointer.down, input.pointer.x, input.pointer.y);
        });
    }

    // For the rules.
    void section(const char*) {}
    void operator()(const char* name, bool& value) { line(name, value); }
    void operator()(const char* name, int& value, int, int) { line(name, value); }
    void operator()(const char* name, Fixed& value, Fixed, Fixed) { line(name, value.raw); }

private:
    static constexpr bool reading = std::is_base_of_v<std::istream, Stream>;

    template <class... Values>
    void numbers(Values&... values) {
        if constexpr (reading) {
            std::int64_t number = 0;
            ((stream_ >> number, values = static_cast<Values>(number)), ...);
        } else {
            ((stream_ << ' ' << static_cast<std::int64_t>(values)), ...);
        }
    }

    template <class... Values>
    void line(const std::string& name, Values&... values) {
        if constexpr (reading) {
            if (std::string found; !(stream_ >> found) || found != name)
                throw std::runtime_error("expected " + name);
        } else {
            stream_ << '\n' << name;
        }
        numbers(values...);
    }

    template <class Item, class Each>
    void list(const char* name, std::vector<Item>& items, Each each) {
        std::size_t count = items.size();
        line(name, count);
        items.resize(count);
        for (Item& item : items) each(item);
    }

    void corners(Box& box) { numbers(box.min.x.raw, box.min.y.raw, box.max.x.raw, box.max.y.raw); }

    Stream& stream_;
};

}  // namespace kickabout
