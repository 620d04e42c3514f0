#pragma once

#include "shared/bot/bot.hpp"

namespace kickabout {

// Sees the ball as it was a reaction time ago and works out its flight from there, so that, like a
// person, it reads a long ball well and is caught out by a touch.
class FootballBot final : public Bot {
public:
    struct Traits {
        int reaction_ticks;
        int decision_ticks;  // between changes of plan
        int misjudgement;    // of where to stand, in pixels
        int mistiming;       // of a kick, in ticks
        int alertness;       // percentage of chances to jump that it takes
    };

    FootballBot(const Stage& stage, int seat, Skill skill, std::uint32_t seed);

    Input think(const World& world) override;

private:
    static constexpr int memory_ticks = 32, foresight_ticks = 80;

    void decide(const World& world);
    void foresee();
    Fixed meeting_point(const Player& me) const;
    Fixed position_in_formation(const World& world) const;
    bool would_lose_race(const World& world, Fixed spot) const;
    bool can_head_after_jump(const Player& me) const;
    bool must_hurdle(const World& world) const;
    Action choose_kick(const World& world, int move_x);
    // How far `x` is from the bot's own end.
    Fixed upfield(Fixed x) const { return forward_ > 0 ? x : stage_.level.size().x - x; }

    const Stage& stage_;
    int seat_, forward_;
    Fixed floor_;
    Traits traits_;
    Random random_;

    std::array<Ball, memory_ticks> seen_;  // newest first
    std::array<Ball, foresight_ticks> flight_;
    int ticks_since_decision_ = foresight_ticks;
    Fixed target_x_;
    bool wants_jump_ = false;
    int kick_error_ticks_ = 0;
    int ticks_until_next_kick_ = 0;
};

inline std::unique_ptr<Bot> make_bot_for(const Football&, const Stage& stage, int seat, Skill skill,
                                         std::uint32_t seed) {
    return std::make_unique<FootballBot>(stage, seat, skill, seed);
}

}  // namespace kickabout
