#pragma once

#include "client/render/canvas.hpp"
#include "client/session/chat.hpp"

namespace kickabout {

// At the bottom left. Lines fade after a while, except with `history`.
void draw_chat(Canvas& canvas, const Chat& chat, Time now, bool history);

}  // namespace kickabout
