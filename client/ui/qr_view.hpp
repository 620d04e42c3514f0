#pragma once

#include "client/render/canvas.hpp"
#include "client/ui/system_ui.hpp"

namespace kickabout {

// Draws the code, with its quiet border, as large as fits in `room`.
void draw_qr_code(Canvas& canvas, const QrCode& code, const Rect& room);

}  // namespace kickabout
