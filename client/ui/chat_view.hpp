#pragma once

#include "client/render/canvas.hpp"
#include "client/session/chat.hpp"

namespace kickabout {

// On the left, clear of the ground. Lines fade after a while, except with `history`.
void draw_chat(Canvas& canvas, const Chat& chat, Time now, bool history);

}  // namespace kickabout
