#pragma once

#include "shared/bot/bot.hpp"

namespace kickabout {

// Strolls about the clubhouse, and keeps out of its doors.
class Stroller final : public Bot {
public:
    Stroller(const Stage& stage, int seat, std::uint32_t seed) : stage_(stage), seat_(seat), random_{seed} {}

    Input think(const World& world) override;

private:
    const Stage& stage_;
    int seat_;
    Random random_;
    Input input_;
};

inline std::unique_ptr<Bot> make_bot_for(const Clubhouse&, const Stage& stage, int seat, Skill,
                                         std::uint32_t seed) {
    return std::make_unique<Stroller>(stage, seat, seed);
}

}  // namespace kickabout
