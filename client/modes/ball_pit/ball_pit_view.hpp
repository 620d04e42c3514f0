#pragma once

#include "client/render/mode_view.hpp"

namespace kickabout {

class BallPitView final : public ModeView {
public:
    void update(const Frame& frame, Particles& particles) override;
    BallLook ball_look(const Frame&, int index) const override {
        return {"toy-ball", palette::of_seat(index)};
    }
    TagColours tag_colours(int seat) const override;
    std::vector<Rect> kept_clear(Canvas& canvas, const Frame& frame, const HudContext& hud) const override;
    std::vector<KeyHint> key_hints(const Frame& frame, const KeyNames& keys) const override;
    void draw_hud(Canvas& canvas, const Frame& frame, const HudContext& hud) const override;

private:
    struct HandTag {
        int seat;
        std::string name;
        Rect place;
    };

    std::vector<HandTag> hand_tags(Canvas& canvas, const Frame& frame, const HudContext& hud) const;

    std::array<std::optional<Point>, BallPit::info.max_seats> pointers_;
};

}  // namespace kickabout
