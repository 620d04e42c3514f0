#include "server/ops/store/cup_json.hpp"

#include <utility>

#include "shared/net/keys.hpp"
#include "shared/protocol/messages.hpp"
#include "shared/system/text.hpp"

namespace kickabout {
namespace {

template <class Enum>
Enum enum_named(const Json& name, const auto& names) {
    const auto found = std::ranges::find(names, name.get<std::string>());
    if (found == names.end()) throw std::runtime_error("it has the unknown word " + name.dump());
    return static_cast<Enum>(found - names.begin());
}

Json json_of_tie(const Tie& tie, std::size_t index, const Bracket& bracket) {
    const auto name = [&](int side) { return side >= 0 ? Json(bracket.name_of(side)) : Json(); };
    return {{"number", index + 1},
            {"round", tie.round + 1},
            {"left", name(tie.sides[0])},
            {"right", name(tie.sides[1])},
            {"ending", tie_ending_names[static_cast<std::size_t>(tie.result.ending)]},
            {"winner", tie.result.winner == TieResult::neither ? Json() : name(tie.sides[tie.result.winner])},
            {"score", tie.result.score},
            {"room", tie.room.empty() ? Json() : Json(tie.room)}};
}

void read_entrants(const Json& entrants, Cup& cup) {
    const auto name_in = [](const Json& json) {
        return to_plain_text(json.at("name").get<std::string>(), max_name_characters);
    };
    const auto key_in = [](const Json& json) {
        const std::optional<PublicKey> key = key_from_text(json.get<std::string>());
        if (!key) throw std::runtime_error("it has a damaged key");
        return *key;
    };
    for (const Json& entrant : entrants) {
        for (const Json& key : entrant.value("leavers", Json::array()))
            cup.leavers[key_in(key)] = static_cast<int>(cup.keys.size());
        cup.bracket.entrants.push_back({name_in(entrant)});
        cup.keys.emplace_back();
        for (const Json& player : entrant.at("players")) {
            cup.bracket.entrants.back().players.push_back(name_in(player));
            cup.keys.back().push_back(key_in(player.at("key")));
        }
    }
}

// The draw follows from the seeds, so only the results are read.
void read_ties(const Json& ties, Bracket& bracket) {
    if (std::ssize(bracket.entrants) < Bracket::min_entrants)
        throw std::runtime_error("it has too few entrants");
    bracket.draw();
    for (std::size_t index = 0; index < bracket.ties.size(); ++index) {
        const Json& tie = ties.at(index);
        const int winner = tie.at("winner").is_null()           ? TieResult::neither
                           : tie.at("winner") == tie.at("left") ? 0
                                                                : 1;
        const TieResult result{enum_named<TieEnding>(tie.at("ending"), tie_ending_names), winner,
                               tie.at("score")};
        if (result.ending != TieEnding::none) bracket.decide(static_cast<int>(index), result);
    }
}

}  // namespace

Json json_of(const Cup& cup) {
    const Bracket& bracket = cup.bracket;
    Json entrants = Json::array(), ties = Json::array();
    for (std::size_t index = 0; index < bracket.entrants.size(); ++index) {
        Json players = Json::array();
        for (std::size_t player = 0; player < cup.keys[index].size(); ++player)
            players.push_back({{"name", bracket.entrants[index].players[player]},
                               {"key", key_to_text(cup.keys[index][player])}});
        Json leavers = Json::array();
        for (const auto& [key, entrant] : cup.leavers) {
            if (std::cmp_equal(entrant, index)) leavers.push_back(key_to_text(key));
        }
        entrants.push_back(
            {{"name", bracket.entrants[index].name}, {"players", players}, {"leavers", leavers}});
    }
    for (std::size_t index = 0; index < bracket.ties.size(); ++index)
        ties.push_back(json_of_tie(bracket.ties[index], index, bracket));
    const std::optional<int> champion = bracket.champion();
    return {{"id", cup.id},
            {"name", bracket.name},
            {"format", cup_format_names[static_cast<std::size_t>(bracket.format)]},
            {"phase", cup_phase_names[static_cast<std::size_t>(bracket.phase)]},
            {"size", bracket.team_size},
            {"map", cup.stage.map},
            {"rules", cup.stage.rules},
            {"time", cup.stage.limits.seconds},
            {"score", cup.stage.limits.score},
            {"wait", cup.wait_seconds},
            {"stopped", bracket.stopped},
            {"entrants", entrants},
            {"ties", ties},
            {"champion", champion ? Json(bracket.name_of(*champion)) : Json()}};
}

Cup cup_from(const Json& json) {
    Cup cup{.id = json.at("id"),
            .bracket = {.name = json.at("name"),
                        .format = enum_named<CupFormat>(json.at("format"), cup_format_names),
                        .team_size = json.at("size")},
            .stage = {.team_size = json.at("size"),
                      .map = json.at("map"),
                      .rules = json.at("rules"),
                      .limits = {json.at("time"), json.at("score"), 1}},
            .wait_seconds = json.at("wait")};
    read_entrants(json.at("entrants"), cup);
    if (!json.at("ties").empty()) read_ties(json.at("ties"), cup.bracket);
    if (enum_named<CupPhase>(json.at("phase"), cup_phase_names) == CupPhase::cancelled)
        cup.bracket.phase = CupPhase::cancelled;
    cup.bracket.stopped = json.value("stopped", false);
    return cup;
}

}  // namespace kickabout
