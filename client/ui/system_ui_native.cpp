#include <SDL_clipboard.h>
#include <qrcodegen.h>

#include <array>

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

QrCode qr_code_of(const std::string& text) {
    std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> scratch, code;
    if (!qrcodegen_encodeText(text.c_str(), scratch.data(), code.data(), qrcodegen_Ecc_LOW,
                              qrcodegen_VERSION_MIN, qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO, true))
        return {};
    const int size = qrcodegen_getSize(code.data());
    QrCode rows(size);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) rows[y].push_back(qrcodegen_getModule(code.data(), x, y));
    }
    return rows;
}

}  // namespace kickabout
