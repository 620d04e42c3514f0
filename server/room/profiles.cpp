#include "server/room/profiles.hpp"

#include "shared/protocol/text.hpp"

namespace kickabout {
namespace {

std::string unique_name(const std::string& wish, const std::vector<Profile>& others) {
    const std::string base = wish.find_first_not_of(' ') == std::string::npos ? "Player" : wish;
    std::string name = base;
    for (int number = 2; std::ranges::count(others, name, &Profile::name) > 0; ++number) {
        const std::string suffix = " " + std::to_string(number);
        name = to_plain_text(base, max_name_characters - static_cast<int>(suffix.size())) + suffix;
    }
    return name;
}

std::string available_character(const std::string& wish, const std::vector<Profile>& others,
                                std::vector<std::string> characters, Random& random) {
    if (characters.empty()) return {};
    if (std::ranges::count(characters, wish) > 0) return wish;
    std::ranges::rotate(characters,
                        characters.begin() + random.between(0, static_cast<int>(characters.size()) - 1));
    const auto wearers = [&](const std::string& id) {
        return std::ranges::count(others, id, &Profile::character);
    };
    return std::ranges::min(characters, {}, wearers);
}

}  // namespace

Profile settle_profile(const Profile& wish, const std::vector<Profile>& others,
                       const std::vector<std::string>& characters, Random& random) {
    return {unique_name(wish.name, others), available_character(wish.character, others, characters, random)};
}

std::string bot_name(int seat) {
    constexpr std::array names{"Bolt", "Widget", "Sprocket", "Gizmo", "Rivet", "Cog", "Dynamo", "Servo"};
    return names[seat % names.size()];
}

}  // namespace kickabout
