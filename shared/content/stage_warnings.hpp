#pragma once

#include "shared/content/catalogue.hpp"

// What will go wrong when maps and rules are put together. Each warning names its file.
namespace kickabout {

// Of a map under its mode's own rules. Throws a ContentError if it can't be played.
std::vector<std::string> layout_warnings(const Catalogue& catalogue, const MapEntry& map);

// Of what goes wrong on a map under `rules`, but not under its mode's own.
std::vector<std::string> misfit_warnings(const Catalogue& catalogue, const MapEntry& map,
                                         const RulesEntry& rules);

}  // namespace kickabout
