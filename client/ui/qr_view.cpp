#include "client/ui/qr_view.hpp"

namespace kickabout {

void draw_qr_code(Canvas& canvas, const QrCode& code, const Rect& room) {
    constexpr int border = 4;
    const int size = static_cast<int>(code.size());
    // Whole pixels keep the modules equal, for the camera's sake.
    const double scale = canvas.view().scale;
    const double module =
        std::max(1.0, std::floor(std::min(room.width, room.height) * scale / (size + 2 * border))) / scale;
    const Rect whole =
        centred_on(centre_of(room), module * (size + 2 * border), module * (size + 2 * border));
    canvas.panel(whole, {.fill = palette::white, .radius = 2 * module, .border = 0});
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            if (code[y][x])
                canvas.fill(
                    {whole.x + (border + x) * module, whole.y + (border + y) * module, module, module},
                    palette::ink);
        }
    }
}

}  // namespace kickabout
