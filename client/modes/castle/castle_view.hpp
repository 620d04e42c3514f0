#pragma once

#include "client/render/mode_view.hpp"

namespace kickabout {

class CastleView final : public ModeView {
public:
    explicit CastleView(const MapEntry& map) : title_(map.title), is_last_level_(map.next.empty()) {}

    bool shows_names(const Frame& frame) const override { return frame.world.phase != Phase::over; }
    void add_figures(const Frame& frame, Props& props, std::vector<Figure>& figures) const override;
    std::vector<Rect> kept_clear(Canvas& canvas, const Frame& frame, const HudContext& hud) const override;
    std::vector<KeyHint> key_hints(const Frame& frame, const KeyNames& keys) const override;
    void draw_hud(Canvas& canvas, const Frame& frame, const HudContext& hud) const override;

private:
    void draw_result(Canvas& canvas, const Frame& frame, const HudContext& hud) const;

    std::string title_;
    bool is_last_level_;
};

}  // namespace kickabout
