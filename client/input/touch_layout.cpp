#include "client/input/touch_layout.hpp"

namespace kickabout {

TouchLayout TouchLayout::on(Point screen, std::span<const Button> buttons) {
    constexpr double key_radius = 58, stick_radius = 88, small_radius = 31;
    constexpr double upright_controls_height = 470;
    // From the bottom right corner, along the sweep of a thumb.
    constexpr std::array<Point, max_buttons> key_places{{{76, 92}, {204, 72}, {96, 220}, {224, 200}}};

    const bool upright = screen.y > screen.x * 1.2;
    const double scene_height =
        upright ? std::min(screen.y - upright_controls_height, screen.x * 1.1) : screen.y;
    const Point corner = screen - Point{0, upright ? 60.0 : 0};
    const double top = small_radius + 10;

    TouchLayout layout{.screen = screen,
                       .scene_share = scene_height / screen.y,
                       .stick = {{stick_radius + 28, corner.y - stick_radius - 30}, stick_radius},
                       .menu = {{44, top}, small_radius},
                       .chat = {{118, top}, small_radius},
                       .quick_chat = {{192, top}, small_radius}};
    for (std::size_t index = 0; index < std::min(buttons.size(), max_buttons); ++index)
        layout.keys.push_back({control_for(buttons[index]), {corner - key_places[index], key_radius}});
    return layout;
}

}  // namespace kickabout
