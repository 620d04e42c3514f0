#pragma once

#include "shared/bot/bot.hpp"

namespace kickabout {

// Runs about the ball pit, picking balls up and throwing them.
class Juggler final : public Bot {
public:
    explicit Juggler(std::uint32_t seed) : random_{seed} {}

    Input think(const World& world) override;

private:
    Random random_;
    Input input_;
    Vec2 pointer_, throw_;
    int ball_ = 0, ticks_held_ = 0;
};

inline std::unique_ptr<Bot> make_bot_for(const BallPit&, const Stage&, int, Skill, std::uint32_t seed) {
    return std::make_unique<Juggler>(seed);
}

}  // namespace kickabout
