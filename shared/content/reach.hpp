#pragma once

#include "shared/sim/stage.hpp"

namespace kickabout {

// Where the players of a side-view stage can get to from their spawns, by jumps and doors. It errs on their
// side, since walls and hazards stop nobody here: what it calls out of reach truly is.
class Reach {
public:
    explicit Reach(const Stage& stage);

    bool can_touch(const Box& box) const;
    // Whether their feet can get to the height of `place`, right above it.
    bool can_stand_at(Vec2 place) const;

private:
    struct Ledge {
        double left = 0, right = 0, y = 0;
    };

    static std::vector<Ledge> ledges_of(const Level& level);
    bool can_jump(const Ledge& from, const Ledge& to) const;
    bool can_reach(const Ledge& target) const;
    Ledge within_touch_of(const Box& box) const;

    PlayerRules rules_;
    std::vector<Ledge> reached_;
    bool everywhere_ = false;
};

// Where something small comes to rest if it falls straight from `place`.
Vec2 ground_below(const Level& level, Vec2 place);

}  // namespace kickabout
