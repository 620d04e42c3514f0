#pragma once

#include <memory>

#include "client/render/hud.hpp"
#include "client/render/moment.hpp"
#include "client/render/particles.hpp"

namespace kickabout {

// What the local player's keys are called, for hints.
struct KeyNames {
    std::string left, right, up, down, kick, lob;
};

struct TagColours {
    Rgba fill = palette::night, text = palette::white;
};

// What one mode adds to the scene that all modes share.
class ModeView {
public:
    virtual ~ModeView() = default;

    virtual void update(const Moment&, Particles&) {}
    // How much of the level the camera shows. By default, all of it.
    virtual Point frame(const Moment& moment) const { return Point::from(moment.stage.level.size()); }
    // How far the map's `cheers` layers hop.
    virtual double cheer(const Moment&) const { return 0; }
    virtual TagColours tag_colours(int /*seat*/) const { return {}; }
    virtual std::vector<KeyHint> key_hints(const KeyNames& keys) const = 0;
    virtual void draw_hud(Canvas& canvas, const Moment& moment, const KeyNames& keys) const = 0;
};

std::unique_ptr<ModeView> make_mode_view(Mode mode);

}  // namespace kickabout
