#include "shared/net/url.hpp"

#include <fmt/format.h>
#include <uriparser/Uri.h>

#include <cctype>

#include "shared/system/text.hpp"

namespace kickabout {
namespace {

std::string escape_for(char byte) {
    return fmt::format("%{:02X}", static_cast<unsigned char>(byte));
}

// liburiparser takes only what RFC 3986 allows, and browsers and people write more than that.
std::string with_strays_escaped(std::string_view text) {
    constexpr std::string_view always_allowed = "-._~:/?@!$&'()*+,;=";
    const auto is_hex = [&](std::size_t at) {
        return at < text.size() && std::isxdigit(text[at] & 0xff) != 0;
    };
    const std::size_t end_of_host = text.find_first_of("/?#", text.find("://") + 3), hash = text.find('#');
    std::string escaped;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        const bool is_allowed = ((byte & 0x80) == 0 && std::isalnum(byte) != 0) ||
                                always_allowed.find(byte) != std::string_view::npos || at == hash ||
                                (byte == '%' && is_hex(at + 1) && is_hex(at + 2)) ||
                                ((byte == '[' || byte == ']') && at < end_of_host);
        escaped += is_allowed ? std::string(1, byte) : escape_for(byte);
    }
    return escaped;
}

std::string text_in(const UriTextRangeA& range) {
    return range.first ? std::string(range.first, range.afterLast) : "";
}

}  // namespace

std::optional<Url> Url::parse(std::string_view text) {
    const std::string escaped = with_strays_escaped(text);
    UriUriA parts;
    if (uriParseSingleUriA(&parts, escaped.c_str(), nullptr) != URI_SUCCESS) return std::nullopt;
    Url url{.scheme = lowered(text_in(parts.scheme)),
            .host = lowered(percent_decoded(text_in(parts.hostText))),
            .port = text_in(parts.portText),
            .query = text_in(parts.query),
            .fragment = text_in(parts.fragment),
            .has_user = parts.userInfo.first != nullptr};
    for (const UriPathSegmentA* segment = parts.pathHead; segment; segment = segment->next)
        url.path += "/" + text_in(segment->text);
    uriFreeUriMembersA(&parts);
    return url.scheme.empty() || url.host.empty() ? std::nullopt : std::optional(url);
}

std::map<std::string, std::string> Url::arguments() const {
    std::map<std::string, std::string> found;
    UriQueryListA* list = nullptr;
    if (uriDissectQueryMallocA(&list, nullptr, query.data(), query.data() + query.size()) != URI_SUCCESS)
        return found;
    for (const UriQueryListA* item = list; item; item = item->next)
        found.emplace(item->key, item->value ? item->value : "");
    uriFreeQueryListA(list);
    return found;
}

std::string percent_encoded(const std::string& text) {
    std::string encoded(3 * text.size() + 1, '\0');
    encoded.resize(uriEscapeA(text.c_str(), encoded.data(), URI_FALSE, URI_FALSE) - encoded.data());
    if (encoded.empty() || std::isalnum(encoded.back()) != 0) return encoded;
    return encoded.substr(0, encoded.size() - 1) + escape_for(encoded.back());
}

std::string percent_decoded(std::string text) {
    text.resize(uriUnescapeInPlaceA(text.data()) - text.data());
    return text;
}

}  // namespace kickabout
