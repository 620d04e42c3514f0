#pragma once

#include "shared/content/catalogue.hpp"

// These warn of what will go wrong when maps and rules are put together. Each warning names its file.
namespace kickabout {

// Checks a map under its mode's own rules. Throws a ContentError if it can't be played.
std::vector<std::string> layout_warnings(const Catalogue& catalogue, const MapEntry& map);

// Warns of what goes wrong on a map under `rules`, but not under its mode's own.
std::vector<std::string> misfit_warnings(const Catalogue& catalogue, const MapEntry& map,
                                         const RulesEntry& rules);

}  // namespace kickabout
