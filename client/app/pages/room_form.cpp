#include "client/app/pages/room_form.hpp"

#include <fmt/format.h>

#include <iomanip>
#include <sstream>
#include "client/app/pages/map_picker.hpp"
#include "client/app/pages/name.hpp"
#include "client/app/pages/pages.hpp"
#include "client/render/text_layout.hpp"

namespace kickabout {
namespace {

// With the mode's own first, and without the variants for larger teams.
std::vector<Offer> on_offer(std::vector<Offer> offers, std::string_view usual) {
    std::erase_if(offers, [](const Offer& offer) {
        return offer.name.ends_with("-2v2") || offer.name.ends_with("-3v3") || offer.name.ends_with("-4v4");
    });
    std::stable_partition(offers.begin(), offers.end(),
                          [&](const Offer& offer) { return offer.name == usual; });
    return offers;
}

// Makes `name` the first if it is none of them.
int index_of(std::string& name, const std::vector<Offer>& offers) {
    const auto found = std::ranges::find(offers, name, &Offer::name);
    if (found != offers.end()) return static_cast<int>(found - offers.begin());
    name = offers.empty() ? "" : offers.front().name;
    return 0;
}

}  // namespace

void show_number(Menu& menu, const std::string& label, int& value, std::vector<int> values,
                 std::string (*text_of)(int)) {
    if (std::ranges::count(values, value) == 0) values.push_back(value);
    std::vector<std::string> texts(values.size());
    std::ranges::transform(values, texts.begin(), text_of);
    int index = static_cast<int>(std::ranges::find(values, value) - values.begin());
    if (menu.choice(label, index, texts)) value = values[index];
}

void show_limit_rows(Menu& menu, MatchLimits& limits) {
    show_number(menu, "Time", limits.seconds, {0, 60, 120, 180, 300, 600},
                [](int seconds) { return seconds == 0 ? "As the rules say" : minutes_and_seconds(seconds); });
    show_number(menu, "Score limit", limits.score, {0, 1, 3, 5, 7, 10},
                [](int goals) { return goals == 0 ? "None" : fmt::format("First to {}", goals); });
}

RoomOffers own_offers(Shell& shell) {
    return {.maps =
                [&shell](Mode mode) {
                    std::vector<Offer> offers;
                    for (const std::string& name : shell.catalogue->map_names(mode))
                        offers.push_back({name, shell.catalogue->find_map(name)->title});
                    return offers;
                },
            .rules =
                [&shell](Mode mode) {
                    std::vector<Offer> offers;
                    for (const std::string& name : shell.catalogue->rules_names(mode))
                        offers.push_back({name, shell.catalogue->find_rules(name)->title});
                    return offers;
                }};
}

void show_pitch_rows(Menu& menu, Shell& shell, RoomRequest& request, const RoomOffers& offers, int players) {
    const Mode mode = request.mode.value_or(main_mode);
    const ModeInfo& info = info_of(mode);
    const std::vector<Offer> maps = on_offer(offers.maps(mode), info.default_map),
                             rules = on_offer(offers.rules(mode), info.name);
    const int map = index_of(request.map, maps);
    if (menu.entry(info.has_teams ? "Pitch" : "Map", maps.empty() ? "" : maps[map].title))
        shell.pages.open(map_picker(shell, maps, request.map));
    std::vector<std::string> titles(rules.size());
    std::ranges::transform(rules, titles.begin(), &Offer::title);
    // Until the server has listed them, whatever was chosen stands.
    if (int index = rules.empty() ? 0 : index_of(request.rules, rules); menu.choice("Rules", index, titles))
        request.rules = rules[index].name;
    if (!info.has_teams) return;
    const int smallest = (players + 1) / 2;
    std::vector<std::string> sizes;
    for (int size = smallest; size <= max_team_size; ++size) sizes.push_back(fmt::format("{0} v {0}", size));
    int chosen = std::max(0, request.team_size - smallest);
    menu.choice("Teams", chosen, sizes);
    request.team_size = smallest + chosen;
}

void show_room_form(Menu& menu, Shell& shell, RoomRequest& request, const RoomOffers& offers) {
    std::vector<std::string> modes;
    modes.reserve(all_modes.size());
    for (const Mode each : all_modes) modes.emplace_back(info_of(each).title);
    int chosen = static_cast<int>(request.mode.value_or(main_mode));
    menu.choice("Game", chosen, modes);
    request.mode = static_cast<Mode>(chosen);
    show_pitch_rows(menu, shell, request, offers, shell.couch.players());
    if (!info_of(*request.mode).has_teams) return;

    int bots = request.bots ? static_cast<int>(*request.bots) + 1 : 0;
    menu.choice("Bots in empty seats", bots, {"None", "Easy", "Normal", "Hard"});
    request.bots = bots > 0 ? std::optional(static_cast<Skill>(bots - 1)) : std::nullopt;
    show_limit_rows(menu, request.limits);
    show_number(menu, "Matches", request.limits.best_of, {0, 3, 5, 7}, [](int matches) {
        return matches == 0 ? "One at a time" : fmt::format("Best of {}", matches);
    });
}

void show_ready_check_row(Menu& menu, RoomRequest& request) {
    if (info_of(request.mode.value_or(main_mode)).has_teams)
        menu.toggle("Wait until all are ready", request.ready_check);
}

std::string in_quotes(const std::string& text) {
    std::ostringstream word;
    word << std::quoted(text);
    return word.str();
}

std::string options_for(const RoomRequest& request) {
    return fmt::format("map={} rules={} size={} time={} score={}", in_quotes(request.map),
                       in_quotes(request.rules), request.team_size, request.limits.seconds,
                       request.limits.score);
}

void show_text_row(Menu& menu, Shell& shell, const TextQuestion& question, std::string& value) {
    if (!menu.entry(question.title, value.empty() ? "None" : question.secret ? "••••••" : value)) return;
    TextQuestion filled = question;
    filled.text = value;
    shell.ask(filled, [&value](const std::string& text) { value = text; });
}

void show_name_row(Menu& menu, Shell& shell, const TextQuestion& question, std::string& value) {
    if (!menu.entry(question.title, value)) return;
    TextQuestion filled = question;
    filled.text = value;
    ask_for_name(shell, filled, [&value](const std::string& name) { value = name; });
}

void show_password_row(Menu& menu, Shell& shell, std::string& password) {
    show_text_row(menu, shell,
                  {"Password", "", max_password_characters, "Leave it empty to let anyone in.", true},
                  password);
}

}  // namespace kickabout
