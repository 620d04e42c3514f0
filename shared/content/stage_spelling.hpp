#pragma once

#include "shared/content/catalogue.hpp"

// People type maps and rules by the file's name or the menu's title, in any case and spacing. Each function
// returns the file's name, or the text itself if that spells none or several.
namespace kickabout {

struct TitledName {
    std::string name, title;
};

std::string titled_name_spelt(const std::string& text, const std::vector<TitledName>& choices);
// Looks among all maps if no mode is given.
std::string map_spelt(const std::string& text, std::optional<Mode> mode, const Catalogue& catalogue);
std::string rules_spelt(const std::string& text, Mode mode, const Catalogue& catalogue);

}  // namespace kickabout
