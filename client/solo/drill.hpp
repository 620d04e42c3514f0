#pragma once

#include "client/solo/practice_pitch.hpp"

namespace kickabout {

// Ten balls, the same ten every time, and a point for each that is dealt with.
struct Drill {
    static constexpr int balls = 10;

    enum class Aim { beat_the_keeper, hit_the_target, keep_it_out, score_a_bicycle };

    std::string_view id;  // This is saved in progress.toml, so it must never change.
    std::string_view title, advice;
    Aim aim;
    Serve (*serve)(Random&, int ball);  // `ball` counts from 0.
};

std::span<const Drill> all_drills();

// Returns "Gold", "Silver", "Bronze", or an empty string.
std::string_view medal_for(int score);

std::unique_ptr<SoloGame> make_drill(const Drill& drill, const Entrants& entrants);

}  // namespace kickabout
