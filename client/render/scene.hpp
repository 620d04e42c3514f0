#pragma once

#include "client/render/ball_art.hpp"
#include "client/render/cast.hpp"
#include "client/render/map_art.hpp"
#include "client/render/modes/mode_view.hpp"

namespace kickabout {

struct SceneOptions {
    KeyNames keys;
    bool hud = true;
    bool hitboxes = false;
    bool ghosts = false;  // where the server last had each body
    bool reduce_motion = false;
    bool goal_replays = true;
    bool key_hints = true;
};

// The picture of one room: its map, its bodies and its mode's display.
class Scene {
public:
    // The catalogue must outlive it.
    Scene(Mode mode, const std::string& map, const Catalogue& catalogue, Pictures& pictures);

    void update(const Moment& moment, const SceneOptions& options = {});
    // False until the art has loaded.
    bool ready() const { return ready_; }
    // Leaves the canvas in the interface view.
    void draw(Canvas& canvas, const Moment& moment, const SceneOptions& options);
    const View& camera() const { return camera_; }
    bool showing_goal_replay() const { return showing_goal_replay_; }

private:
    void follow(const Moment& moment);
    std::vector<MapSprite> map_sprites(const Moment& moment, MapArt::Depth depth) const;
    void draw_shadows(Canvas& canvas, const Moment& moment);
    void draw_figures(Canvas& canvas, const Moment& moment);
    void draw_name_tags(Canvas& canvas, const Moment& moment, const HudContext& hud);

    std::optional<MapArt> map_;
    Props props_;
    Cast cast_;
    BallArt balls_;
    Particles particles_;
    std::unique_ptr<ModeView> mode_;
    View camera_;
    Point focus_;
    int followed_cuts_ = -1;
    bool ready_ = false, showing_goal_replay_ = false;
    double seconds_ = 0;  // on show
};

}  // namespace kickabout
