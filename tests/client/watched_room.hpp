#pragma once

#include <thread>

#include "tests/client/test_screen.hpp"

namespace kickabout {

// A room in play and a scene that follows it tick by tick, as on a link with no lag.
struct WatchedRoom {
    WatchedRoom(TestScreen& on, const Stage& played, const std::string& map, std::vector<int> own = {0})
        : screen(on),
          stage(played),
          world(world_in_play(stage)),
          own_seats(std::move(own)),
          scene(client_mode(stage.mode), map, shipped(), screen.pictures) {
        const std::vector<std::string> ids = shipped().character_ids(info_of(stage.mode).character_kind);
        for (int seat = 0; seat < stage.seats; ++seat)
            roster.seats.push_back({{"Player " + std::to_string(seat + 1), ids[seat % ids.size()]}});
        positions.show(world, world, 1, {});
        for (scene.update(frame(), options); !scene.ready(); scene.update(frame(), options))
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }

    Frame frame() const {
        return {stage, world, positions, roster, own_seats, events, 1, 1.0 / ticks_per_second, &world};
    }

    void play(int ticks, const Inputs& inputs = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            const Events happened = step(world, inputs, stage);
            events.assign(happened.begin(), happened.end());
            positions.show(world, world, 1, {});
            scene.update(frame(), options);
        }
    }

    void draw() { scene.draw(screen.canvas, frame(), options); }

    TestScreen& screen;
    Stage stage;
    World world;
    Roster roster;
    std::vector<int> own_seats;
    SceneOptions options{.keys = {{"Left", "Right", "Up", "Down", {"Up", "Space", "X", "G", "Space", "C"}}}};
    Smoother positions;
    std::vector<Event> events;
    Scene scene;
};

}  // namespace kickabout
