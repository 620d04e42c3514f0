#pragma once

#include "server/events/cup.hpp"
#include "server/store/database.hpp"
#include "server/store/fields.hpp"

namespace kickabout {

// A cup is stored as the JSON that scripts are given. These are its parts.
struct CupPlayer {
    std::string name;
    PublicKey key{};
};

struct CupEntrant {
    std::string name;
    std::vector<std::string> names;
    std::vector<CupPlayer> players;
    std::vector<PublicKey> leavers;
};

struct CupTieRow {
    int number = 0;
    Tie tie;
    std::array<std::string, 2> names;
    std::string round, outcome;
};

std::vector<CupEntrant> entrants_in(const Cup& cup);
std::vector<CupTieRow> ties_in(const Bracket& bracket);

void describe(auto& field, CupPlayer& player) {
    field("name", in_json, player.name);
    field("key", in_json, player.key);
}

void describe(auto& field, CupEntrant& entrant) {
    field("name", in_json, entrant.name);
    field("entrant", in_table, entrant.name);
    field("players", in_json, entrant.players);
    field("players", in_table, entrant.names);
    field("leavers", in_json, entrant.leavers);
}

void describe(auto& field, CupTieRow& row) {
    const TieResult& result = row.tie.result;
    field("number", in_json, row.number);
    field("tie", in_table, row.number);
    field("round", in_json, row.tie.round + 1);
    field("round", in_table, row.round);
    for (const int side : {0, 1}) {
        field(side == 0 ? "left" : "right", in_json,
              unless_empty(row.tie.sides[side] >= 0 ? row.names[side] : ""));
        field(side == 0 ? "left" : "right", in_table, row.names[side]);
    }
    field("result", in_table, row.outcome);
    field("ending", in_json, tie_ending_names[static_cast<std::size_t>(result.ending)]);
    field("winner", in_json | in_table,
          unless_empty(result.winner == TieResult::neither ? "" : row.names[result.winner]));
    field("score", in_json, result.score);
    field("room", in_json, unless_empty(row.tie.room));
}

void describe(auto& field, Cup& cup) {
    const Bracket& bracket = cup.bracket;
    const std::optional<int> champion = bracket.champion();
    field("id", in_json, cup.id);
    field("name", in_json, bracket.name);
    field("format", in_json, cup_format_names[static_cast<std::size_t>(bracket.format)]);
    field("phase", in_json, cup_phase_names[static_cast<std::size_t>(bracket.phase)]);
    field("size", in_json, bracket.team_size);
    field("map", in_json, cup.stage.map);
    field("rules", in_json, cup.stage.rules);
    field("time", in_json, cup.stage.limits.seconds);
    field("score", in_json, cup.stage.limits.score);
    field("wait", in_json, cup.wait_seconds);
    field("stopped", in_json, bracket.stopped);
    field("entrants", in_json, entrants_in(cup));
    field("ties", in_json, ties_in(bracket));
    field("champion", in_json, unless_empty(champion ? bracket.name_of(*champion) : ""));
}

class Cups {
public:
    Cups(Database& database, int limit) : database_(database), limit_(limit) {}

    void put(const Cup& cup);
    // Gives the latest cup whose id is below `before`. A damaged one is passed over, with a warning.
    std::optional<Cup> latest(std::int64_t before = INT64_MAX);

private:
    Database& database_;
    const int limit_;
};

}  // namespace kickabout
