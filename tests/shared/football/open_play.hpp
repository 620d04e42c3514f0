#pragma once

#include <gmock/gmock.h>

#include "tests/support/stages.hpp"

namespace kickabout {

// A match whose goals have opened, with everyone but seat 0 out of the way, behind it.
class OpenPlay : public testing::Test {
protected:
    explicit OpenPlay(const StageChoice& choice = {}) : stage(shipped().stage_for(choice)) {
        for (int tick = 0; tick < rules.shutter_ticks; ++tick) {
            put(ball, {stage.level.size().x / 2, floor - ball.radius});
            play(world, stage, 1);
        }
        for (int seat = 0; seat < stage.seats; ++seat) stand(seat, seat == 0 ? 500 : 90 + 70 * seat);
        match.last_live = shorten(world.tick);
    }

    void stand(int seat, Fixed x) { put(world.players()[seat], {x, floor}); }
    // `height` is of its centre.
    void serve(Fixed x, Fixed height, Vec2 velocity = {}) {
        put(ball, {x, floor - height});
        ball.velocity = velocity;
    }

    // A press lasts for the first tick, and the rest is held.
    void hold(int ticks, const Input& input, int seat = 0) {
        for (int tick = 0; tick < ticks; ++tick) advance(tick == 0 ? input : input.held(), seat);
    }

    // Returns whether it happened.
    bool hold_until(EventKind kind, const Input& input = {}, int seat = 0) {
        for (int tick = 0; tick < 2 * ticks_per_second; ++tick) {
            const Events events = advance(tick == 0 ? input : input.held(), seat);
            if (std::ranges::count(events, kind, &Event::kind) > 0) return true;
        }
        return false;
    }

    bool goal_follows() {
        for (int tick = 0; tick < 3 * ticks_per_second && world.phase == Phase::play; ++tick) advance({}, 0);
        return world.phase == Phase::goal;
    }

    Stage stage;
    FootballRules& rules = stage.rules.football;
    const Fixed floor = stage.level.floor(), width = stage.level.size().x;
    World world = world_in_play(stage);
    Football& match = std::get<Football>(world.mode);
    Player& me = world.players()[0];
    Ball& ball = world.balls()[0];

private:
    Events advance(const Input& input, int seat) {
        Inputs inputs{};
        inputs[seat] = input;
        return step(world, inputs, stage);
    }
};

class OpenTeamPlay : public OpenPlay {
protected:
    OpenTeamPlay() : OpenPlay({.team_size = 2}) {}
};

}  // namespace kickabout
