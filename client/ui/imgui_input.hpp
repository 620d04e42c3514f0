#pragma once

#include <SDL_keyboard.h>

#include "client/frame/point.hpp"

// What a platform gives Dear ImGui, whose interface for that has changed between the versions in use.
namespace kickabout::imgui_input {

// Call this once ImGui has a context.
void connect();

// Holds a key down for the coming frame, if it is one that edits text.
void press_editing_key(const SDL_Keysym& key);
void release_keys();

void move_mouse(Point place);
void set_mouse_button(bool down);
void turn_wheel(float notches);

}  // namespace kickabout::imgui_input
