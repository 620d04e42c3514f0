#include "server/room/profiles.hpp"

#include "shared/system/text.hpp"

namespace kickabout {

std::string unique_name(const std::string& seat_choice, const std::vector<Profile>& others) {
    const std::string base = seat_choice.find_first_not_of(' ') == std::string::npos ? "Player" : seat_choice;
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

std::string bot_name(int seat) {
    constexpr std::array names{"Bolt", "Widget", "Sprocket", "Gizmo", "Rivet", "Cog", "Dynamo", "Servo"};
    return names[seat % names.size()];
}

}  // namespace kickabout
