#include "client/app/pages/room_form.hpp"

namespace kickabout {
namespace {

// With the mode's own first, and without the variants for larger teams.
std::vector<std::string> on_offer(std::vector<std::string> names, std::string_view usual) {
    std::erase_if(names, [](const std::string& name) {
        return name.ends_with("-2v2") || name.ends_with("-3v3") || name.ends_with("-4v4");
    });
    std::stable_partition(names.begin(), names.end(), [&](const std::string& name) { return name == usual; });
    return names;
}

}  // namespace

void show_room_form(Menu& menu, RoomRequest& request,
                    const std::function<std::vector<std::string>(Mode)>& maps_of,
                    const std::function<std::vector<std::string>(Mode)>& rules_of) {
    const Mode mode = request.mode.value_or(main_mode);
    const ModeInfo& info = info_of(mode);
    std::vector<std::string> modes;
    modes.reserve(all_modes.size());
    for (const Mode each : all_modes) modes.emplace_back(info_of(each).title);
    int chosen = static_cast<int>(mode);
    menu.choice("Game", chosen, modes);
    request.mode = static_cast<Mode>(chosen);
    menu.choice("Map", request.map, on_offer(maps_of(mode), info.default_map));
    menu.choice("Rules", request.rules, on_offer(rules_of(mode), info.name));
    if (!info.has_teams) return;
    int size = request.team_size - 1, bots = request.bots ? static_cast<int>(*request.bots) + 1 : 0;
    menu.choice("Teams", size, {"1 v 1", "2 v 2", "3 v 3", "4 v 4"});
    menu.choice("Bots in empty seats", bots, {"None", "Easy", "Normal", "Hard"});
    request.team_size = size + 1;
    request.bots = bots > 0 ? std::optional(static_cast<Skill>(bots - 1)) : std::nullopt;
}

void show_text_row(Menu& menu, Shell& shell, const TextQuestion& question, std::string& value) {
    if (!menu.entry(question.title, value.empty() ? "None" : question.secret ? "••••••" : value)) return;
    TextQuestion filled = question;
    filled.text = value;
    shell.ask(filled, [&value](const std::string& text) { value = text; });
}

void show_password_row(Menu& menu, Shell& shell, std::string& password) {
    show_text_row(menu, shell,
                  {"Password", "", max_password_characters, "Leave it empty to let anyone in.", true},
                  password);
}

}  // namespace kickabout
