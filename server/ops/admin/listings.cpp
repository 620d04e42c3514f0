#include "server/ops/admin/listings.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shared/net/keys.hpp"
#include "shared/system/text.hpp"

namespace kickabout {
namespace {

std::string table_or(const char* if_empty, const Rows& rows) {
    return rows.size() > 1 ? columns(rows) : if_empty;
}

std::string with_commas(const std::vector<std::string>& items) {
    return fmt::to_string(fmt::join(items, ", "));
}

std::string race_time(int ticks) {
    return fmt::format("{:.2f} s", static_cast<double>(ticks) / ticks_per_second);
}

std::string score_text(Scoring scoring, int score) {
    switch (scoring) {
        case Scoring::none:
        case Scoring::points:
            break;
        case Scoring::time:
            return score > 0 ? race_time(score) : "did not finish";
    }
    return std::to_string(score);
}

std::string outcome_of(const MatchResult& result) {
    const ModeInfo& info = info_of(result.mode);
    std::vector<std::string> everyone, scorers;
    std::array<std::vector<std::string>, 2> teams;
    std::array<int, 2> scores{};
    for (const MatchResult::Entry& entry : result.entries) {
        const std::string name = entry.name + (entry.walked_out ? " (left)" : "");
        everyone.push_back(name + " " + score_text(info.scoring, entry.score));
        teams[entry.seat & 1].push_back(name);
        scores[entry.seat & 1] = entry.score;
        if (entry.earned > 0) scorers.push_back(fmt::format("{} {}", entry.name, entry.earned));
    }
    if (!info.has_teams) return with_commas(everyone);
    std::string text =
        fmt::format("{} {}-{} {}", with_commas(teams[0]), scores[0], scores[1], with_commas(teams[1]));
    if (result.forfeited_by)
        text +=
            *result.forfeited_by == Team::left ? "; the first side forfeited" : "; the second side forfeited";
    return scorers.empty() ? text : text + "; scored by " + with_commas(scorers);
}

}  // namespace

std::string columns(const Rows& rows) {
    std::vector<std::size_t> widths(rows.front().size());
    for (const auto& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
    }
    std::vector<std::string> lines;
    for (const auto& row : rows) {
        std::string& line = lines.emplace_back();
        for (std::size_t i = 0; i < row.size(); ++i)
            line += fmt::format("{:{}}  ", to_plain_text(row[i], max_line_characters), widths[i]);
        line.erase(line.find_last_not_of(' ') + 1);
    }
    return fmt::to_string(fmt::join(lines, "\n"));
}

std::string list_status(const LobbyStatus& status) {
    const Counters& counters = status.counters;
    const double late_percent =
        100.0 * counters.late_inputs / std::max<std::int64_t>(1, counters.input_ticks);
    return columns({{"name", status.name},
                    {"state", status.draining ? "draining" : "open"},
                    {"database", status.store_trouble.empty() ? "ok" : "in trouble: " + status.store_trouble},
                    {"players", fmt::format("{} of {}", status.players, status.max_players)},
                    {"rooms", std::to_string(status.rooms.size())},
                    {"joins", fmt::format("{}, and {} refused", counters.joins, counters.refusals)},
                    {"late inputs", fmt::format("{:.2f}%", late_percent)},
                    {"traffic", fmt::format("{:.1f} MB in, {:.1f} MB out", counters.bytes_in / 1e6,
                                            counters.bytes_out / 1e6)}});
}

std::string list_rooms(const LobbyStatus& status) {
    Rows rows{{"ROOM", "MODE", "MAP", "RULES", "PHASE", "SEATS", "BOTS", "WATCHING", "PLAYERS"}};
    for (const RoomStatus& room : status.rooms) {
        rows.push_back({room.name + (room.locked ? " (locked)" : ""), std::string(info_of(room.mode).name),
                        room.map, room.rules, name_of(room.phase), std::to_string(room.seats),
                        std::to_string(room.bots), std::to_string(room.spectators.size()),
                        with_commas(room.players)});
    }
    return table_or("no rooms are open", rows);
}

std::string list_players(const LobbyStatus& status) {
    Rows rows{{"ID", "NAME", "ROOM", "ADDRESS", "KEY", "TRANSPORT"}};
    for (const PersonStatus& person : status.people) {
        rows.push_back({std::to_string(person.id), person.name, person.room,
                        person.address.text + (person.connected ? "" : " (dropped)"), key_to_text(person.key),
                        person.connected ? name_of(person.link) : ""});
    }
    return table_or("nobody is here", rows);
}

std::string list_bans(const std::vector<StoredBan>& bans) {
    Rows rows{{"BAN", "NAME", "ADDRESS", "UNTIL", "REASON", "KEY"}};
    for (const StoredBan& ban : bans) {
        rows.push_back({std::to_string(ban.number), ban.name, ban.address,
                        ban.until ? utc_text(*ban.until) : "no end", ban.reason, ban.key});
    }
    return table_or("nobody is banned", rows);
}

std::string list_results(const std::vector<StoredMatch>& matches) {
    Rows rows{{"ENDED", "ROOM", "MAP", "RULES", "RESULT"}};
    for (const auto& [ended, result] : matches)
        rows.push_back({utc_text(ended), result.room, result.map, result.rules, outcome_of(result)});
    return table_or("no results yet", rows);
}

std::string list_times(const std::vector<BestTime>& times) {
    Rows rows{{"MAP", "RULES", "PLACE", "TIME", "NAME", "SET"}};
    for (const BestTime& time : times) {
        rows.push_back({time.map, time.rules, std::to_string(time.place), race_time(time.ticks), time.name,
                        utc_text(time.set)});
    }
    return table_or("no times yet", rows);
}

std::string subject_of(const StoredBan& ban) {
    if (!ban.name.empty()) return fmt::format("{} ({})", ban.name, ban.address);
    return ban.address.empty() ? ban.key : ban.address;
}

std::string utc_text(WallTime time) {
    return fmt::format("{:%F %T} UTC", fmt::gmtime(time.time_since_epoch().count()));
}

}  // namespace kickabout
