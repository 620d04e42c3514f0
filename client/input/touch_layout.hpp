#pragma once

#include <span>
#include <vector>

#include "client/frame/point.hpp"
#include "client/input/control_table.hpp"

namespace kickabout {

struct Disc {
    Point centre;
    double radius = 0;

    // 1 on its edge.
    double reach_of(Point place) const { return (place - centre).length() / radius; }
};

// Where the touch controls are: a stick under the left thumb, buttons under the right, and the menu and chat
// out of the way of both.
struct TouchLayout {
    static constexpr std::size_t max_buttons = 4;

    struct Key {
        Control control;
        Disc disc;
    };

    // In the units of the menus. The first button is the easiest to reach.
    static TouchLayout on(Point screen, std::span<const Button> buttons);

    Point screen;
    double scene_share = 1;  // of the screen's height; held upright, the thumbs have the rest to themselves
    Disc stick, menu, chat, quick_chat;
    std::vector<Key> keys;
};

}  // namespace kickabout
