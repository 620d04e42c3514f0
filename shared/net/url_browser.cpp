#include "shared/net/url.hpp"
#include "shared/system/page.hpp"

namespace kickabout {

std::optional<Url> Url::parse(std::string_view text) {
    const auto parts = page::part("urls").call<page::Value>("parse", std::string(text));
    if (parts.isUndefined()) return std::nullopt;
    const auto part = [&](const char* name) { return parts[name].as<std::string>(); };
    return Url{.scheme = part("scheme"),
               .host = part("host"),
               .port = part("port"),
               .path = part("path"),
               .query = part("query"),
               .fragment = part("fragment"),
               .has_user = parts["hasUser"].as<bool>()};
}

std::map<std::string, std::string> Url::arguments() const {
    std::map<std::string, std::string> found;
    const auto pairs = page::part("urls").call<page::Value>("argumentsOf", query);
    for (std::size_t at = 0; at < page::length_of(pairs); ++at)
        found.emplace(pairs[at][0].as<std::string>(), pairs[at][1].as<std::string>());
    return found;
}

std::string percent_encoded(const std::string& text) {
    return page::part("urls").call<std::string>("encode", text);
}

std::string percent_decoded(std::string text) {
    return page::part("urls").call<std::string>("decode", std::move(text));
}

}  // namespace kickabout
