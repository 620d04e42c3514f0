#include "server/ops/pages/league_pages.hpp"

#include <charconv>
#include <sstream>

#include "server/ops/pages/views.hpp"
#include "shared/net/keys.hpp"

namespace kickabout {
namespace {

constexpr int rows_in_table = 100, matches_on_a_page = 20;

// Of a query or of cookies. No value that is used here needs decoding.
std::string value_named(const std::string& name, const std::string& list, char separator) {
    std::istringstream items(list);
    for (std::string item; std::getline(items, item, separator);) {
        if (trimmed(item).starts_with(name + "=")) return item.substr(item.find('=') + 1);
    }
    return "";
}

std::int64_t number_named(const std::string& name, const PageRequest& request, std::int64_t if_absent) {
    const std::string text = value_named(name, request.query, '&');
    std::from_chars(text.data(), text.data() + text.size(), if_absent);
    return if_absent;
}

}  // namespace

Site::Reply LeaguePages::reply_to(const PageRequest& request) {
    const bool is_private = links_.is_private();
    const std::string key = value_named("key", request.query, '&');
    const bool brings_key = is_private && links_.page_keys->accepts(key);
    if (is_private && !brings_key &&
        !links_.page_keys->accepts(value_named(cookie_name_, request.cookies, ';')))
        return {.status = 403,
                .text = "This server's pages are private. In the game, type /pages for your link.\n"};
    Site::Reply reply =
        make(request).value_or(Site::Reply{.status = 404, .text = "There is nothing here.\n"});
    reply.is_private = is_private;
    if (brings_key)
        reply.cookie = fmt::format("{}={}; Max-Age=31536000; HttpOnly; SameSite=Lax", cookie_name_, key);
    return reply;
}

std::optional<Site::Reply> LeaguePages::make(const PageRequest& request) {
    if (request.name == "table") return table(request);
    if (request.name == "player") return player(request);
    if (request.name == "cup") return cup(request);
    if (request.name == "matches") return matches(request);
    if (request.name == "rooms")
        return page(request, "Playing now", view_rooms(controls_.status().rooms, *controls_.catalogue()),
                    true);
    return request.name == "replay" ? replay(request) : std::nullopt;
}

// From a file, so that slow downloads hold no memory, and a popular replay is exported once.
std::optional<Site::Reply> LeaguePages::replay(const PageRequest& request) {
    constexpr std::uintmax_t max_exports_bytes = 64 << 20;
    const std::string name = value_named("name", request.query, '&');
    const std::optional<std::filesystem::path> kept = links_.replay_file(name);
    if (!kept) return std::nullopt;
    const std::filesystem::path copy = exports_.path() / fmt::format("{}.{}", name, file_size(*kept));
    if (!exists(copy)) {
        const std::optional<std::string> bytes = links_.exported_replay(name);
        if (!bytes) return std::nullopt;
        trim_folder(exports_.path(), max_exports_bytes);
        write_whole_file(copy, *bytes);
    }
    return Site::Reply{.type = "application/octet-stream", .file = copy};
}

std::optional<Site::Reply> LeaguePages::table(const PageRequest& request) {
    const int latest = store_.ratings.season();
    const std::int64_t season = number_named("season", request, latest);
    if (season < 1 || season > latest) return std::nullopt;
    Html body = view_table(store_.ratings.table(static_cast<int>(season), rows_in_table));
    if (season > 1)
        body += Html(R"(<div class="links"><a href="table?season={0}">Season {0}</a></div>)", season - 1);
    const std::shared_ptr<const Catalogue> catalogue = controls_.catalogue();
    body +=
        Html("<h2>Castle records</h2>{}", view_records(store_.best_times.records(*catalogue), *catalogue));
    return page(request, fmt::format("Season {}{}", season, season < latest ? ", final table" : ""), body);
}

std::optional<Site::Reply> LeaguePages::player(const PageRequest& request) {
    const std::string id = value_named("id", request.query, '&');
    if (id.size() != player_id_digits) return std::nullopt;
    std::vector<std::pair<StoredRating, int>> seasons;
    for (const StoredRating& row : store_.ratings.history_of(id))
        seasons.emplace_back(row, store_.ratings.place_of(row));
    if (seasons.empty()) return std::nullopt;
    const StoredRating& latest = seasons.front().first;
    const Html recent =
        view_matches(store_.results.recent_of(latest.key, matches_on_a_page), *controls_.catalogue(), links_);
    return page(request, latest.name, Html("{}<h2>Latest matches</h2>{}", view_seasons(seasons), recent));
}

std::optional<Site::Reply> LeaguePages::cup(const PageRequest& request) {
    const std::int64_t before = number_named("before", request, 0);
    std::optional<Cup> shown = before > 0 ? store_.cups.latest(before) : std::nullopt;
    if (const std::shared_ptr<const Cup> latest = before > 0 ? nullptr : controls_.status().cup)
        shown = *latest;
    if (!shown)
        return page(request, "Cup", Html("<p>There has been no {}cup.</p>", before > 0 ? "earlier " : ""));
    const Html body(R"({}<div class="links"><a href="cup?before={}">The cup before</a></div>)",
                    view_bracket(shown->bracket), shown->id);
    return page(request, shown->bracket.headline(), body,
                before == 0 && shown->bracket.phase < CupPhase::over);
}

std::optional<Site::Reply> LeaguePages::matches(const PageRequest& request) {
    const std::vector<StoredMatch> found =
        store_.results.recent(matches_on_a_page, number_named("before", request, INT64_MAX));
    Html body = view_matches(found, *controls_.catalogue(), links_);
    if (std::ssize(found) == matches_on_a_page)
        body += Html(R"(<div class="links"><a href="matches?before={}">Earlier</a></div>)", found.back().id);
    return page(request, "Latest matches", body);
}

Site::Reply LeaguePages::page(const PageRequest& request, const std::string& title, const Html& body,
                              bool live) const {
    return {.type = "text/html; charset=utf-8",
            .text = framed(controls_.name(), request.name, title, body, live)};
}

}  // namespace kickabout
