#include "server/ops/admin/queries.hpp"

#include "server/ops/admin/listings.hpp"
#include "server/ops/api/json.hpp"
#include "shared/content/stage_spelling.hpp"

namespace kickabout {
namespace {

constexpr int most_rows = 10'000;

template <class Item, class... Context>
Queries::Answer list_of(const std::vector<Item>& items, const std::string& text, const Context&... context) {
    Json list = Json::array();
    for (const Item& item : items) list.push_back(json_of(item, context...));
    return {text, text_of(list)};
}

}  // namespace

Queries::Answer Queries::answer(const Command& command) {
    const std::string& name = command.name();
    const auto with = [](const auto& items, auto list) { return list_of(items, list(items)); };
    if (name == "bans") return with(moderation_.enforce_bans(), list_bans);
    if (name == "mutes") return with(store_.mutes.in_force(wall_time_now()), list_mutes);
    if (name == "members") return with(store_.members.all(), list_members);
    if (name == "acts") return with(store_.acts.recent(command.number("count", 1, most_rows, 50)), list_acts);
    if (name == "table") return table(command);
    if (name == "times" || name == "old-times") return times(command);
    if (name == "paths") return paths();
    if (name == "help") return list_of(all_commands(), list_commands_for_admins());
    if (name == "results") {
        const std::vector<StoredMatch> found = matches(command, 20);
        return list_of(found, list_results(found), links_);
    }
    if (name == "pages") {
        const std::string link = links_.to_table(command.issuer().key);
        return {link, text_of({{"link", link}})};
    }
    const LobbyStatus status = controls_.status();
    if (name == "rooms") return list_of(status.rooms, list_rooms(status));
    if (name == "players") return list_of(status.people, list_players(status));
    if (name == "cup")
        return status.cup ? Answer{list_cup(status.cup->bracket), text_of(json_of(*status.cup))}
                          : Answer{"there is no cup", "null"};
    return {list_status(status), text_of(json_of(status))};
}

std::vector<StoredMatch> Queries::matches(const Command& command, int usual_count) {
    return store_.results.recent(command.number("count", 1, most_rows, usual_count),
                                 command.number("before", 1, INT32_MAX, INT32_MAX));
}

Queries::Answer Queries::table(const Command& command) {
    const int latest = store_.ratings.season();
    const std::vector<StoredRating> rows = store_.ratings.table(command.number("season", 1, latest, latest),
                                                                command.number("count", 1, most_rows, 200));
    return list_of(rows, list_table(rows));
}

Queries::Answer Queries::times(const Command& command) {
    const std::string map = map_spelt(command.text("map"), Mode::castle, *controls_.catalogue());
    std::vector<BestTime> times =
        store_.best_times.list(map, map.empty() ? 3 : StoreLimits{}.times_per_course);
    std::map<std::pair<std::string, std::string>, std::optional<std::string>> versions;
    std::erase_if(times, [&](const BestTime& time) {
        const auto [course, is_new] = versions.try_emplace({time.map, time.rules});
        if (is_new) course->second = controls_.course_version(time.map, time.rules);
        return (time.version.empty() || time.version == course->second) != (command.name() == "times");
    });
    return list_of(times, list_times(times));
}

Queries::Answer Queries::paths() {
    const ServerFiles files = controls_.files();
    const auto text = [](const std::filesystem::path& path) { return path.empty() ? "none" : path.string(); };
    return {fmt::format("data     {}\nconfig   {}\ncontent  {}", text(files.data_dir), text(files.config),
                        text(files.content)),
            text_of({{"data", files.data_dir.string()},
                     {"config", files.config.string()},
                     {"content", files.content.string()}})};
}

}  // namespace kickabout
