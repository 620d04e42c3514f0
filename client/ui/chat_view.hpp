#pragma once

#include "client/render/canvas.hpp"
#include "client/session/chat.hpp"

namespace kickabout {

// Returns where chat goes over a scene: on the left, clear of the ground.
Rect chat_room_over(const Rect& scene, bool history);

// Draws from the bottom of `room` upward. Lines fade after a while, except with `history`.
void draw_chat(Canvas& canvas, const Chat& chat, Time now, bool history, const Rect& room);

}  // namespace kickabout
