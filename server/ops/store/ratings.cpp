#include "server/ops/store/ratings.hpp"

#include "server/ops/store/sql.hpp"
#include "shared/net/keys.hpp"

namespace kickabout {
namespace {

constexpr int matches_to_be_remembered = 3;

template <class... Values>
std::vector<StoredRating> ratings_where(Database& store, const std::string& condition,
                                        const Values&... values) {
    const std::string sql =
        "SELECT key, name, season, played, won, last_match, mean, deviation FROM ratings WHERE " + condition;
    std::vector<StoredRating> found;
    store.transact([&](SQLite::Database& database) {
        for (auto row = prepare_sql(database, sql.c_str(), values...); row.executeStep();) {
            found.push_back(row.template getColumns<StoredRating, 6>());
            found.back().rating = {row.getColumn(6).getDouble(), row.getColumn(7).getDouble()};
        }
    });
    return found;
}

// One entry for each key. A walk-out stands for it, and a couch that played itself is left out.
std::vector<MatchResult::Entry> entries_to_rate(const MatchResult& result) {
    std::map<PublicKey, std::vector<MatchResult::Entry>> by_key;
    for (const MatchResult::Entry& entry : result.entries) {
        if (entry.key && entry.counts) by_key[*entry.key].push_back(entry);
    }
    std::vector<MatchResult::Entry> entries;
    for (const auto& [key, own] : by_key) {
        const MatchResult::Entry& chosen =
            *std::ranges::max_element(own, {}, &MatchResult::Entry::walked_out);
        const auto is_rival = [&](const MatchResult::Entry& other) {
            return team_of(other.seat) != team_of(chosen.seat);
        };
        if (chosen.walked_out || std::ranges::none_of(own, is_rival)) entries.push_back(chosen);
    }
    return entries;
}

}  // namespace

void Ratings::add(const MatchResult& result, std::int64_t match) {
    if (!info_of(result.mode).has_teams) return;
    database_.transact([&](SQLite::Database& database) {
        const std::vector<MatchResult::Entry> entries = entries_to_rate(result);
        std::vector<StoredRating> before;
        std::array<std::vector<Rating>, 2> teams;
        for (const MatchResult::Entry& entry : entries) {
            before.push_back(current(key_to_text(*entry.key)));
            teams[entry.seat % 2].push_back(before.back().rating);
        }
        if (teams[0].empty() || teams[1].empty()) return;
        // A bot or a guest is taken for a newcomer.
        for (std::vector<Rating>& team : teams) team.resize(std::max(teams[0].size(), teams[1].size()));

        for (std::size_t index = 0; index < entries.size(); ++index) {
            const MatchResult::Entry& entry = entries[index];
            if (!entry.walked_out && !result.winner()) continue;
            const StoredRating& old = before[index];
            const bool won = !entry.walked_out && result.winner() == team_of(entry.seat);
            const Rating rating =
                rating_after(old.rating, teams[entry.seat % 2], teams[1 - entry.seat % 2], won);
            prepare_sql(database, "REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", old.key,
                        old.season, entry.name, rating.mean, rating.deviation, rating.points(),
                        old.played + 1, old.won + (won ? 1 : 0), match)
                .exec();
        }
        prepare_sql(database, "DELETE FROM ratings WHERE last_match <= ? AND played < ?",
                    match - matches_kept_, matches_to_be_remembered)
            .exec();
    });
}

StoredRating Ratings::current(const std::string& key) {
    const int now = season();
    const std::vector<StoredRating> found = ratings_where(database_, "key = ? AND season = ?", key, now);
    return found.empty() ? StoredRating{.key = key, .season = now} : found.front();
}

int Ratings::season() {
    return database_.number("SELECT season FROM league");
}

int Ratings::close_season() {
    return database_.number("UPDATE league SET season = season + 1 RETURNING season");
}

std::vector<StoredRating> Ratings::table(int season, int count) {
    return ratings_where(database_, "season = ? ORDER BY points DESC, won DESC LIMIT ?", season, count);
}

int Ratings::place_of(const StoredRating& player) {
    return 1 + database_.number(fmt::format("SELECT count(*) FROM ratings WHERE season = {} AND points > {}",
                                            player.season, player.rating.points()));
}

std::vector<StoredRating> Ratings::history_of(const std::string& start_of_key) {
    return ratings_where(
        database_,
        "key = (SELECT min(key) FROM ratings WHERE key >= ?1 AND key < ?1 || 'g') ORDER BY season DESC",
        start_of_key);
}

std::vector<StoredRating> Ratings::changed_since(std::int64_t match) {
    // The plus keeps SQLite off the index by season, which would have it read the whole table.
    return ratings_where(database_, "last_match > ? AND +season = ?", match, season());
}

}  // namespace kickabout
