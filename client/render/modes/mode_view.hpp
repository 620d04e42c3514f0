#pragma once

#include <functional>
#include <memory>

#include "client/frame/frame.hpp"
#include "client/render/hud.hpp"
#include "client/render/particles.hpp"
#include "client/render/text_layout.hpp"
#include "shared/content/catalogue.hpp"
#include "shared/content/npc.hpp"

namespace kickabout {

// What the local player's keys are called, for hints.
struct KeyNames {
    std::string left, right, up, down, kick, lob, gravity;
};

struct TagColours {
    Rgba fill = palette::night, text = palette::white;
};

struct BallLook {
    std::string_view picture = "ball";
    Rgba tint;
};

// Something that stands in the scene. Those of lesser depth are drawn first.
struct Figure {
    double depth;
    std::function<void(Canvas&)> draw;
};

struct HudContext {
    const KeyNames& keys;
    const View& camera;
    Props& props;
    bool reduce_motion = false;
    std::optional<double> goal_replay;  // how far through it is, from 0 to 1

    // The age to give a banner: with reduced motion, one by which it has settled.
    double pop_age(double seconds) const { return reduce_motion ? 1 : seconds; }
    Point on_screen(const Canvas& canvas, Point in_world) const {
        return canvas.view().from_pixels(camera.to_pixels(in_world));
    }
};

// What one mode adds to the scene that all modes share.
class ModeView {
public:
    virtual ~ModeView() = default;

    virtual void update(const Frame&, Particles&) {}
    virtual bool seen_from_above() const { return false; }
    // Otherwise the camera shows the whole level.
    virtual bool scrolls() const { return false; }
    // The first matters most. With none, the camera picks someone.
    virtual std::vector<int> seats_to_follow(const Frame& frame) const {
        return {frame.own_seats.begin(), frame.own_seats.end()};
    }
    // How far the map's `cheers` layers hop.
    virtual double cheer(const Frame&) const { return 0; }
    virtual void add_figures(const Frame&, Props&, std::vector<Figure>&) const {}
    virtual BallLook ball_look(int /*index*/) const { return {}; }
    virtual bool shows_names(const Frame&) const { return true; }
    // Parts of the screen where no name tag may go.
    virtual std::vector<Rect> kept_clear(Canvas&, const Frame&, const HudContext&) const { return {}; }
    virtual TagColours tag_colours(int /*seat*/) const { return {}; }
    virtual std::vector<KeyHint> key_hints(const Frame& frame, const KeyNames& keys) const = 0;
    virtual void draw_hud(Canvas& canvas, const Frame& frame, const HudContext& hud) const = 0;
};

std::unique_ptr<ModeView> make_mode_view(Mode mode, const MapEntry& map, const Catalogue& catalogue,
                                         Pictures& pictures);

// The name in a seat, ready to draw at `size` within `max_width`.
std::string name_in_seat(Canvas& canvas, const Frame& frame, int seat, double size, double max_width);

// The part of the screen that is left for name tags, between the clock and the key hints.
Rect room_for_tags(const Canvas& canvas);

// "3, 2, 1, GO!", if it is time for that.
void draw_countdown(Canvas& canvas, const Frame& frame, const HudContext& hud, int countdown_ticks);

}  // namespace kickabout
