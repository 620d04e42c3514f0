#include "server/webhook/discord.hpp"

#include <fmt/ranges.h>

#include "server/store/json.hpp"
#include "server/store/result_text.hpp"

namespace kickabout {
namespace {

// Discord's limit is in characters, which are never more than the bytes.
constexpr std::size_t max_message_bytes = 2000;
constexpr int suppress_embeds = 1 << 2;

// The zero-width space keeps "@everyone" from even looking like a mention, and a link from being one.
std::string without_markdown(const std::string& text) {
    constexpr std::string_view marks = R"(\*_~`|<>[]#-)", zero_width_space = "\u200b";
    std::string escaped;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (marks.find(text[index]) != std::string_view::npos) escaped += '\\';
        escaped += text[index];
        if (text[index] == '@' || text.compare(index, 2, ":/") == 0) escaped += zero_width_space;
    }
    return escaped;
}

}  // namespace

std::string discord_line(const ServerEvent& event, const Links& links) {
    constexpr int most_characters = 380;    // This many fit however they are escaped.
    constexpr int most_in_scoreline = 220;  // This leaves room for what became of the match.
    const auto plain = [](const std::string& text) {
        return without_markdown(to_plain_text(text, most_characters));
    };
    const auto names = [&](const Identity& who) { return plain(fmt::to_string(fmt::join(who.names, ", "))); };
    if (const auto* joined = std::get_if<PlayerJoined>(&event); joined && !joined->resumed)
        return fmt::format("**{}** joined {}", names(joined->who), plain(joined->room));
    if (const auto* said = std::get_if<ChatSaid>(&event); said && !said->is_private)
        return fmt::format("**{}** in {}: {}", names(said->who), plain(said->room), plain(said->text));
    if (const auto* change = std::get_if<CupChanged>(&event); change && !change->news.empty())
        return ":trophy: " + plain(change->news);
    const auto* result = std::get_if<MatchResult>(&event);
    if (!result) return "";
    const bool can_be_watched = !result->replay.empty() && !links.site.empty();
    return fmt::format(":checkered_flag: {}{}",
                       plain(result->room + ": " + outcome_of(*result, most_in_scoreline)),
                       can_be_watched ? fmt::format(" <{}?replay={}>", links.site, result->replay) : "");
}

bool add_discord_line(std::string& content, const std::string& line) {
    const bool fits = content.size() + 1 + line.size() <= max_message_bytes;
    if (fits) content += '\n' + line;
    return fits;
}

std::string discord_message(const std::string& content) {
    return text_of(
        {{"content", content}, {"allowed_mentions", {{"parse", Json::array()}}}, {"flags", suppress_embeds}});
}

}  // namespace kickabout
