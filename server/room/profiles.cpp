#include "server/room/profiles.hpp"

#include "shared/system/text.hpp"

namespace kickabout {
namespace {

std::string unique_name(const std::string& wanted, const std::vector<Profile>& others) {
    const std::string base = wanted.find_first_not_of(' ') == std::string::npos ? "Player" : wanted;
    std::string name = base;
    for (int number = 2; std::ranges::count(others, name, &Profile::name) > 0; ++number) {
        const std::string suffix = " " + std::to_string(number);
        name = to_plain_text(base, max_name_characters - static_cast<int>(suffix.size())) + suffix;
    }
    return name;
}

std::string least_worn(std::vector<std::string> characters, const std::vector<Profile>& others,
                       Random& random) {
    if (characters.empty()) return {};
    std::rotate(characters.begin(),
                characters.begin() + random.between(0, static_cast<int>(characters.size()) - 1),
                characters.end());
    const auto wearers = [&](const std::string& id) {
        return std::ranges::count(others, id, &Profile::character);
    };
    return std::ranges::min(characters, {}, wearers);
}

}  // namespace

std::vector<Profile> profiles_to_show(const std::vector<Profile>& asked_for, std::vector<Profile> others,
                                      Mode mode, const Catalogue& catalogue, Random& random) {
    const std::string_view kind = info_of(mode).character_kind;
    for (const Profile& wanted : asked_for) {
        const bool on_offer = catalogue.find_character(kind, wanted.character) != nullptr;
        others.push_back(
            {unique_name(wanted.name, others),
             on_offer ? wanted.character : least_worn(catalogue.character_ids(kind), others, random)});
    }
    return {others.end() - std::ssize(asked_for), others.end()};
}

std::string bot_name(int seat) {
    constexpr std::array names{"Bolt", "Widget", "Sprocket", "Gizmo", "Rivet", "Cog", "Dynamo", "Servo"};
    return names[seat % names.size()];
}

}  // namespace kickabout
