#pragma once

#include "client/render/canvas.hpp"
#include "client/ui/system_ui.hpp"

namespace kickabout {

// As large as fits in `room`, with its quiet border.
void draw_qr_code(Canvas& canvas, const QrCode& code, const Rect& room);

}  // namespace kickabout
