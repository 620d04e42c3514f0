#include "server/store/cups.hpp"

#include <fmt/format.h>

#include "server/store/json.hpp"
#include "server/store/sql.hpp"
#include "shared/league/tie_text.hpp"
#include "shared/system/log.hpp"

namespace kickabout {
namespace {

template <class Enum>
Enum enum_named(const Json& name, const auto& names) {
    const auto found = std::ranges::find(names, name.get<std::string>());
    if (found == names.end()) throw std::runtime_error("it has the unknown word " + name.dump());
    return static_cast<Enum>(found - names.begin());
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

std::vector<CupEntrant> entrants_in(const Cup& cup) {
    std::vector<CupEntrant> entrants;
    for (const Entrant& entrant : cup.bracket.entrants) {
        const std::vector<PublicKey>& keys = cup.keys[entrants.size()];
        entrants.push_back({entrant.name, entrant.players});
        for (std::size_t index = 0; index < keys.size(); ++index)
            entrants.back().players.push_back({entrant.players[index], keys[index]});
    }
    for (const auto& [key, entrant] : cup.leavers) entrants[entrant].leavers.push_back(key);
    return entrants;
}

std::vector<CupTieRow> ties_in(const Bracket& bracket) {
    std::vector<CupTieRow> rows;
    rows.reserve(bracket.ties.size());
    for (const Tie& tie : bracket.ties)
        rows.push_back({static_cast<int>(rows.size()) + 1,
                        tie,
                        {bracket.name_of(tie.sides[0]), bracket.name_of(tie.sides[1])},
                        bracket.title_of_round(tie.round),
                        tie.room.empty() ? describe_tie(bracket, tie) : "under way"});
    return rows;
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

void Cups::put(const Cup& cup) {
    database_.transact([&](SQLite::Database& database) {
        prepare_sql(database, "REPLACE INTO cups VALUES (?, ?)", cup.id, json_of(cup).dump()).exec();
        prepare_sql(database,
                    "DELETE FROM cups WHERE id <= (SELECT id FROM cups ORDER BY id DESC LIMIT 1 OFFSET ?)",
                    limit_)
            .exec();
    });
}

std::optional<Cup> Cups::latest(std::int64_t before) {
    std::optional<Cup> found;
    database_.transact([&](SQLite::Database& database) {
        auto row =
            prepare_sql(database, "SELECT json FROM cups WHERE id < ? ORDER BY id DESC LIMIT 1", before);
        if (!row.executeStep()) return;
        const std::string text = row.getColumn(0).getString();
        try {
            found = cup_from(Json::parse(text));
        } catch (const std::exception& error) {
            log_warning(fmt::format("a stored cup is damaged: {}", error.what()));
        }
    });
    return found;
}

}  // namespace kickabout
