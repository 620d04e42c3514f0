#pragma once

#include <functional>
#include <memory>

#include "client/frame/viewpoint.hpp"
#include "client/render/hud.hpp"
#include "client/render/particles.hpp"
#include "client/render/text_layout.hpp"
#include "shared/content/catalogue.hpp"
#include "shared/content/npc.hpp"

namespace kickabout {

// What the local player's keys are called, for hints.
struct KeyNames {
    std::string left, right, up, down;
    std::array<std::string, all_buttons.size()> buttons;
    bool by_touch = false;  // The names are then the words on the touch controls.

    const std::string& of(Button button) const {
        return buttons.at(std::ranges::find(all_buttons, button) - all_buttons.begin());
    }
};

struct TagColours {
    Rgba fill = palette::night, text = palette::white;
};

struct BallLook {
    std::string_view picture = "ball";
    Rgba tint;
    bool shown = true;
    bool over_hud = false;  // Nothing can then hide the ball.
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

    // Returns the age to give a banner. With reduced motion, that is an age by which it has settled.
    double pop_age(double seconds) const { return reduce_motion ? 1 : seconds; }
    Point on_screen(const Canvas& canvas, Point in_world) const {
        return canvas.view().from_pixels(camera.to_pixels(in_world));
    }
};

// What one mode adds to the scene that all modes share.
class ModeView {
public:
    virtual ~ModeView() = default;

    // A view may keep a history of live play, and have the scene show some of it in place of the present.
    virtual void keep_history(const Frame& /*live*/, bool /*may_replay*/) {}
    virtual std::optional<Frame> instant_replay(const Frame& /*live*/) const { return std::nullopt; }

    virtual void update(const Frame& /*live*/, Particles&) {}
    virtual bool seen_from_above() const { return false; }
    // Returns how far the map's `cheers` layers hop.
    virtual double cheer(const Frame&) const { return 0; }
    // Returns how far to move the camera, in world pixels.
    virtual Point shake() const { return {}; }
    // Returns the ripple for a picture that one of the map's `ripples` layers has at that place.
    virtual Ripple ripple_at(const Rect&) const { return {}; }
    virtual void add_figures(const Frame&, Props&, std::vector<Figure>&) const {}
    virtual BallLook ball_look(const Frame&, int /*index*/) const { return {}; }
    virtual bool shows_names(const Frame&) const { return true; }
    virtual bool shows_name_of(const Frame&, int /*seat*/) const { return true; }
    // Returns the parts of the screen where no name tag may go.
    virtual std::vector<Rect> kept_clear(Canvas&, const Frame&, const HudContext&) const { return {}; }
    virtual TagColours tag_colours(int /*seat*/) const { return {}; }
    virtual std::vector<KeyHint> key_hints(const Frame& frame, const KeyNames& keys) const = 0;
    virtual void draw_hud(Canvas& canvas, const Frame& frame, const HudContext& hud) const = 0;
};

struct ViewMaterials {
    const MapEntry& map;  // The entry is blank if this machine lacks the map.
    const Catalogue& catalogue;
    Pictures& pictures;
};

// A mode, as far as a Scene is concerned.
class ModeLook : public virtual Viewpoint {
public:
    virtual std::unique_ptr<ModeView> make_view(const ViewMaterials& materials) const = 0;
};

// These are tests for `KeyHint::is_used_by`.
inline bool is_steering(const Player& player) {
    return player.input.move_x != 0;
}
inline bool is_jumping(const Player& player) {
    return player.input.jump;
}

// Returns the name in a seat, with a mark if it is a bot's.
std::string name_in_seat(const Frame& frame, int seat);
// Returns that name, shortened to be drawn at `size` within `max_width`.
std::string name_in_seat(Canvas& canvas, const Frame& frame, int seat, double size, double max_width);

// Returns the part of the screen that is left for name tags, between the clock and the key hints.
Rect room_for_tags(const Canvas& canvas);

// Draws "3, 2, 1, GO!", if it is time for that.
void draw_countdown(Canvas& canvas, const Frame& frame, const HudContext& hud, int countdown_ticks);

}  // namespace kickabout
