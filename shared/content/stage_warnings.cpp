#include "shared/content/stage_warnings.hpp"

#include <fmt/format.h>

#include "shared/content/layout_faults.hpp"

namespace kickabout {

std::vector<std::string> layout_warnings(const Catalogue& catalogue, const MapEntry& map) {
    std::vector<std::string> warnings = layout_faults(catalogue.stage_on(map));
    for (std::string& warning : warnings) warning = ContentError(map.file, warning).what();
    return warnings;
}

std::vector<std::string> misfit_warnings(const Catalogue& catalogue, const MapEntry& map,
                                         const RulesEntry& rules) {
    const RulesEntry* own = catalogue.find_rules(std::string(info_of(map.mode).name));
    if (!own || rules.mode != map.mode || rules.rules == own->rules) return {};
    const auto misfit = [&](std::string_view cause) -> std::string {
        const std::string name = map.file.stem().string();
        return ContentError(rules.file, fmt::format("doesn't fit the map '{}': {}", name, cause)).what();
    };
    std::vector<std::string> faults;
    try {
        faults = layout_faults(catalogue.stage_with(map, rules.rules));
    } catch (const ContentError& unplayable) {
        return {misfit(fmt::format("{}; change the rules or the map", unplayable.what()))};
    }
    if (faults.empty()) return {};
    for (const std::string& fault : layout_faults(catalogue.stage_with(map, own->rules)))
        std::erase(faults, fault);
    // One says that they don't fit, and the rest tend to have the same cause.
    if (faults.empty()) return {};
    return {misfit(fmt::format("under these rules, {}, or change the rules", faults.front()))};
}

}  // namespace kickabout
