#include "shared/content/stage_spelling.hpp"

#include <fmt/format.h>

#include <set>

#include "shared/formats/spelling.hpp"

namespace kickabout {

std::string titled_name_spelt(const std::string& text, const std::vector<TitledName>& choices) {
    const std::string folded = folded_name(text);
    if (folded.empty() || std::ranges::count(choices, text, &TitledName::name) > 0) return text;
    for (const auto field : {&TitledName::name, &TitledName::title}) {
        std::set<std::string> found;
        for (const TitledName& choice : choices) {
            if (folded_name(choice.*field) == folded) found.insert(choice.name);
        }
        if (found.empty()) continue;
        // An arena's variants for larger teams often keep its title.
        const std::string first = *found.begin();
        for (int size = 2; size <= max_team_size; ++size)
            found.erase(fmt::format("{0}-{1}v{1}", first, size));
        return found.size() == 1 ? first : text;
    }
    return text;
}

std::string map_spelt(const std::string& text, std::optional<Mode> mode, const Catalogue& catalogue) {
    if (text.empty() || catalogue.find_map(text)) return text;
    std::vector<TitledName> maps;
    for (const Mode each : all_modes) {
        if (mode && each != *mode) continue;
        for (const std::string& name : catalogue.map_names(each))
            maps.push_back({name, catalogue.find_map(name)->title});
    }
    return titled_name_spelt(text, maps);
}

std::string rules_spelt(const std::string& text, Mode mode, const Catalogue& catalogue) {
    if (text.empty() || catalogue.find_rules(text)) return text;
    std::vector<TitledName> rules;
    for (const std::string& name : catalogue.rules_names(mode))
        rules.push_back({name, catalogue.find_rules(name)->title});
    return titled_name_spelt(text, rules);
}

}  // namespace kickabout
