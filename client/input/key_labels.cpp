#include "client/input/key_labels.hpp"

namespace kickabout {

std::string labels_of(const std::vector<SDL_Scancode>& keys) {
    std::string labels;
    for (const SDL_Scancode key : keys) labels += (labels.empty() ? "" : " or ") + label_of(key);
    return labels.empty() ? "None" : labels;
}

std::string describe_losses(const KeySet& before, const KeySet& after) {
    std::string text;
    for (Control control = 0; control < controls.size(); ++control) {
        const auto is_kept = [&](SDL_Scancode key) { return std::ranges::count(after[control], key) > 0; };
        if (std::ranges::all_of(before[control], is_kept)) continue;
        text.append(text.empty() ? "" : ", ")
            .append(controls[control].label)
            .append(": ")
            .append(labels_of(after[control]));
    }
    return text;
}

}  // namespace kickabout
