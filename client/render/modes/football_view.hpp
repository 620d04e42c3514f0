#pragma once

#include "client/render/modes/mode_view.hpp"

namespace kickabout {

class FootballView final : public ModeView {
public:
    void update(const Frame& frame, Particles& particles) override;
    double cheer(const Frame& frame) const override;
    bool shows_names(const Frame& frame) const override { return frame.world.phase != Phase::over; }
    TagColours tag_colours(int seat) const override;
    std::vector<KeyHint> key_hints(const Frame& frame, const KeyNames& keys) const override;
    void draw_hud(Canvas& canvas, const Frame& frame, const HudContext& hud) const override;

private:
    Phase last_phase_ = Phase::warmup;
    // By this screen's clock: the news of a goal is already some ticks old when it comes.
    double seconds_shown_ = 0;
};

}  // namespace kickabout
