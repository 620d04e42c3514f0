#include "shared/content/mode_spelling.hpp"

#include "shared/formats/spelling.hpp"

namespace kickabout {

std::optional<Mode> mode_spelt(std::string_view text) {
    for (const Mode mode : all_modes) {
        if (folded_name(info_of(mode).name) == folded_name(text)) return mode;
    }
    return std::nullopt;
}

}  // namespace kickabout
