#include "server/ops/api/csv.hpp"

#include <fmt/ranges.h>

#include "server/ops/api/json.hpp"
#include "server/ops/result_text.hpp"

namespace kickabout {
namespace {

// Spreadsheets run a cell that starts with one of these, even a quoted one, unless an apostrophe comes first.
std::string csv_cell(const std::string& text) {
    const std::string_view start = trimmed(text).substr(0, 1);
    std::string cell = !start.empty() && start.find_first_of("=+-@") == 0 ? "\"'" : "\"";
    for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
    return cell + '"';
}

std::vector<std::string> cells_of(const StoredMatch& match, const Links& links) {
    const MatchResult& result = match.result;
    const bool has_teams = info_of(result.mode).has_teams;
    std::vector<std::string> scorers, bots;
    for (const MatchResult::Entry& entry : result.entries) {
        if (!entry.key) bots.push_back(entry.name);
        if (entry.earned > 0) scorers.push_back(fmt::format("{} {}", entry.name, entry.earned));
    }
    const auto joined = [](const std::vector<std::string>& items) {
        return fmt::to_string(fmt::join(items, ", "));
    };
    const auto goals = [&](Team team) { return has_teams ? std::to_string(result.score_of(team)) : ""; };
    const auto side = [](const std::optional<Team>& team) { return team ? name_of(*team) : ""; };
    const auto flag = [](bool is_set) { return is_set ? "true" : "false"; };
    return {std::to_string(match.id),
            iso_text(match.ended),
            result.room,
            std::string(info_of(result.mode).name),
            result.map,
            result.rules,
            match.cup,
            joined(players_of(result, Team::left)),
            joined(players_of(result, Team::right)),
            goals(Team::left),
            goals(Team::right),
            side(result.winner()),
            side(result.forfeited_by),
            joined(scorers),
            outcome_of(result),
            links.replay_file(result.replay) ? "/api/v1/replays/" + result.replay : "",
            result.team_names[0],
            result.team_names[1],
            joined(bots),
            flag(result.unfinished),
            interruption_names[static_cast<std::size_t>(result.interruption)],
            side(result.awarded_to),
            flag(result.is_void),
            flag(match.rated && !result.is_void)};
}

}  // namespace

std::string results_as_csv(const std::vector<StoredMatch>& matches, const Links& links) {
    std::string csv =
        "id,ended,room,mode,map,rules,cup,left,right,left_score,right_score,winner,forfeited_by,scorers,"
        "summary,replay,left_team,right_team,bots,unfinished,interruption,awarded_to,void,rated\r\n";
    for (const StoredMatch& match : matches) {
        std::vector<std::string> cells = cells_of(match, links);
        std::ranges::transform(cells, cells.begin(), csv_cell);
        csv += fmt::format("{}\r\n", fmt::join(cells, ","));
    }
    return csv;
}

}  // namespace kickabout
