#pragma once

#include "client/ui/page.hpp"

namespace kickabout {

struct TextQuestion {
    std::string title, text;
    int max_characters = 24;
    std::string hint;
    bool secret = false;
};

// Asks for a line to type or paste. With `on_screen_keys` it can be filled in by pad or mouse alone.
Page text_page(PageId id, const TextQuestion& question, bool on_screen_keys,
               const std::function<void(const std::string&)>& on_done);

}  // namespace kickabout
