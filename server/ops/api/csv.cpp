#include "server/ops/api/csv.hpp"

#include <fmt/ranges.h>

#include "server/ops/api/json.hpp"
#include "server/ops/result_text.hpp"

namespace kickabout {
namespace {

// Spreadsheets run a cell that starts with one of these, even a quoted one, unless an apostrophe comes first.
bool starts_formula(std::string_view text) {
    const std::size_t start = text.find_first_not_of(" \t\r\n\"");
    return start != std::string_view::npos && text.find_first_of("=+-@", start) == start;
}

// A spreadsheet that expects semicolons or tabs ignores our quotes, and starts a cell after each of those.
std::string csv_cell(std::string_view text) {
    std::string cell = "\"";
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool may_start_cell = at == 0 || text[at - 1] == ';' || text[at - 1] == '\t';
        if (may_start_cell && starts_formula(text.substr(at))) cell += '\'';
        cell.append(text[at] == '"' ? 2 : 1, text[at]);
    }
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
    // Without the byte order mark, Excel reads the file in the system's own code page.
    std::string csv =
        "\xEF\xBB\xBF"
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
