#pragma once

#include "client/render/modes/mode_view.hpp"

namespace kickabout {

class FootballView final : public ModeView {
public:
    void update(const Moment& moment, Particles& particles) override;
    double cheer(const Moment& moment) const override;
    bool shows_names(const Moment& moment) const override { return moment.world.phase != Phase::over; }
    TagColours tag_colours(int seat) const override;
    std::vector<KeyHint> key_hints(const Moment& moment, const KeyNames& keys) const override;
    void draw_hud(Canvas& canvas, const Moment& moment, const HudContext& hud) const override;

private:
    Phase last_phase_ = Phase::warmup;
    // By this screen's clock: the news of a goal is already some ticks old when it comes.
    double seconds_shown_ = 0;
};

}  // namespace kickabout
