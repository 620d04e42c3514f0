#pragma once

#include "client/render/costume.hpp"
#include "client/render/mode_view.hpp"

namespace kickabout {

class ClubhouseView final : public ModeView {
public:
    ClubhouseView(const MapEntry& map, const Catalogue& catalogue, Pictures& pictures);

    bool seen_from_above() const override { return true; }
    void add_figures(const Frame& frame, Props& props, std::vector<Figure>& figures) const override;
    std::vector<Rect> kept_clear(Canvas& canvas, const Frame& frame, const HudContext& hud) const override;
    std::vector<KeyHint> key_hints(const Frame& frame, const KeyNames& keys) const override;
    void draw_hud(Canvas& canvas, const Frame& frame, const HudContext& hud) const override;

private:
    struct Npc {
        NpcPlace place;
        Costume costume;
    };

    struct Sign {
        std::string label;
        Rect place;
    };

    std::vector<Sign> signs(Canvas& canvas, const Frame& frame, const HudContext& hud) const;
    static NpcPose pose_of(const Npc& npc, const Frame& frame);

    std::map<int, Exit> exits_;
    std::vector<Npc> npcs_;
};

}  // namespace kickabout
