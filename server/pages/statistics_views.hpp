#pragma once

#include "server/pages/html.hpp"
#include "server/store/statistics.hpp"

// The parts of the pages that show statistics.
namespace kickabout {

// A player's page is known by this much of their key.
constexpr std::size_t player_id_digits = 16;

Html player_link(const std::string& key, const std::string& name);

// Gives nothing for a match that has none.
Html view_match_statistics(const MatchResult& result);
Html view_scorers(const std::vector<SeasonTotals>& scorers);
Html view_totals(const SeasonTotals& totals);
Html view_head_to_head(const std::vector<HeadToHead>& records);
// Plots a player's points from match to match. It gives nothing for fewer than two.
Html view_progress(const std::vector<int>& points);

}  // namespace kickabout
