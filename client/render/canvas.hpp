#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

#include "client/render/lettering.hpp"
#include "client/render/palette.hpp"
#include "client/render/picture.hpp"
#include "client/render/raster.hpp"
#include "client/render/view.hpp"

namespace kickabout {

// A wave that runs down a picture and sways its rows, all but the top and the bottom.
struct Ripple {
    double width = 0, phase = 0;
};

struct SpriteStyle {
    std::optional<PixelRect> source;  // the whole picture by default
    Flips flips;
    bool pixel_art = false;
    Rgba tint;
    Blend blend = Blend::normal;
    double degrees = 0;          // clockwise
    Point stretch{1, 1};         // for sizes that change every frame, which would flood the cache
    std::optional<Point> pivot;  // of the turn and the stretch; the centre by default
    Ripple ripple;               // not together with a turn or a stretch
};

struct PanelStyle {
    Rgba fill = palette::night;
    double radius = 14, border = 4;
    Rgba border_colour = palette::ink;
};

enum class Align { left, centre, right };

struct TextStyle {
    double size = 20;
    Rgba colour = palette::white;
    bool outlined = false;
    Align align = Align::centre;
    double max_width = 1e9;  // longer text is set smaller
    double zoom = 1;         // for animation
};

// Draws pictures, panels and text in the units of its current view. Whatever it has to scale or render is
// kept as a texture of exactly the size shown.
class Canvas {
public:
    // Past `max_cached_pixels`, it keeps only what the last frame showed.
    explicit Canvas(SDL_Renderer* renderer, std::int64_t max_cached_pixels = 128 << 20)
        : renderer_(renderer), max_cached_pixels_(max_cached_pixels) {}

    // Drawing keeps to that share of the window, from the top, until `begin_overlay`.
    void begin_frame(Rgba background, double height_share = 1);
    // For what goes over the scene: the whole window, in the interface view or else at `least_scale`.
    void begin_overlay(double least_scale);
    PixelSize size() const { return size_; }
    void set_view(const View& view) { view_ = view; }
    const View& view() const { return view_; }

    void draw(const Picture& picture, const Rect& place, const SpriteStyle& style = {});
    void fill(const Rect& place, Rgba colour);
    void panel(const Rect& place, const PanelStyle& style = {}, double opacity = 1);
    // `anchor` is halfway up the line.
    void text(const std::string& text, Point anchor, const TextStyle& style);
    double text_width(const std::string& text, double size);
    std::int64_t cached_pixels() const { return cached_pixels_; }

private:
    enum Kind { cut_out_kind, panel_kind, text_kind };
    using Key = std::pair<std::array<int, 9>, std::string>;

    struct Cached {
        Sdl<SDL_Texture> texture;
        PixelSize size;
        bool opaque = false;
        std::int64_t last_used = 0;
    };

    template <class Make>
    const Cached& cached(const Key& key, Make make);
    void forget_unused_for(int frames);
    PixelRect to_pixels(const Rect& place) const;
    int to_font_size(double size) const;
    void copy(const Cached& texture, const PixelRect& area, const SpriteStyle& style);

    SDL_Renderer* renderer_;
    std::int64_t max_cached_pixels_;
    Lettering lettering_;
    PixelSize window_, size_;
    View view_;
    std::map<Key, Cached> cache_;
    std::int64_t cached_pixels_ = 0, frame_ = 0;
};

}  // namespace kickabout
