#include <SDL_clipboard.h>

#include <qrcodegen.hpp>

#include "client/ui/system_ui.hpp"

namespace kickabout {

std::optional<Page> system_text_page(PageId, const TextQuestion&,
                                     const std::function<void(const std::string&)>&) {
    return std::nullopt;
}

std::string share_text(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
    return "Copied";
}

QrCode qr_code_of(const std::string& text) try {
    const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
    QrCode rows(code.getSize());
    for (int y = 0; y < code.getSize(); ++y) {
        for (int x = 0; x < code.getSize(); ++x) rows[y].push_back(code.getModule(x, y));
    }
    return rows;
} catch (const qrcodegen::data_too_long&) {
    return {};
}

}  // namespace kickabout
