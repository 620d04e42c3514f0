#pragma once

#include <map>
#include <optional>
#include <string>

namespace kickabout {

// A link in its parts, as liburiparser or the browser reads it. All but the host keep their escapes.
struct Url {
    std::string scheme;  // It is in lower case.
    std::string host;    // It is in lower case, and has no brackets.
    std::string port, path, query, fragment;
    bool has_user = false;

    // Takes a link as people paste it, where a space, an accent or a stray % stands for itself. Gives nothing
    // unless it has a scheme and a host.
    static std::optional<Url> parse(std::string_view text);
    // Reads the target of an HTTP request, such as "/table?season=2".
    static Url of_target(std::string_view target);

    bool is_http() const { return scheme == "http" || scheme == "https"; }
    // Gives the host and any port, as they are written in a link.
    std::string authority() const;
    std::string origin() const { return scheme + "://" + authority(); }
    // Gives the query's names and values, decoded. The first of two with one name wins.
    std::map<std::string, std::string> arguments() const;
};

// Chat programs leave punctuation off a link's end, so that is escaped too.
std::string percent_encoded(const std::string& text);
std::string percent_decoded(std::string text);

}  // namespace kickabout
