#pragma once

#include "client/render/modes/mode_view.hpp"

namespace kickabout {

class FootballView final : public ModeView {
public:
    void update(const Moment& moment, Particles& particles) override;
    double cheer(const Moment& moment) const override;
    TagColours tag_colours(int seat) const override;
    std::vector<KeyHint> key_hints(const KeyNames& keys) const override;
    void draw_hud(Canvas& canvas, const Moment& moment, const HudContext& hud) const override;

private:
    Phase last_phase_ = Phase::warmup;
    // By this screen's clock: the news of a goal is already some ticks old when it comes.
    double seconds_shown_ = 0;
};

}  // namespace kickabout
