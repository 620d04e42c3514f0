#include "shared/net/server_link.hpp"

#include <fmt/format.h>

#include <charconv>

#include "shared/system/program.hpp"
#include "shared/system/text.hpp"

namespace kickabout {
namespace {

constexpr std::string_view invite_mark = "#invite=";

// A % that begins no escape stands for itself.
std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (std::size_t at = 0; at < text.size(); ++at) {
        std::uint8_t byte = 0;
        const char* const digits = text.data() + at + 1;
        const bool escaped = text[at] == '%' && at + 2 < text.size() &&
                             std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        decoded += escaped ? static_cast<char>(byte) : text[at];
        at += escaped ? 2 : 0;
    }
    return decoded;
}

std::string room_in_query(std::string_view path) {
    for (const std::string_view key : {"?room=", "&room="}) {
        if (const std::size_t start = path.find(key); start != std::string_view::npos) {
            const std::string_view value = path.substr(start + key.size());
            return percent_decoded(value.substr(0, value.find_first_of("&#")));
        }
    }
    return "";
}

}  // namespace

ServerLink ServerLink::parse(std::string_view text) {
    text = trimmed(text);
    std::string scheme;
    if (const std::size_t mark = text.find("://"); mark != std::string_view::npos) {
        scheme = lowered(std::string(text.substr(0, mark)));
        text.remove_prefix(mark + 3);
    }
    const std::size_t path_start = std::min(text.find_first_of("/?#"), text.size());
    ServerLink link{parse_host_and_port(text.substr(0, path_start))};
    std::string_view path = text.substr(path_start);
    if (const std::size_t mark = path.find(invite_mark); mark != std::string_view::npos)
        link.invite = path.substr(mark + invite_mark.size());
    if (scheme.starts_with("http")) {
        if (link.server.port == default_web_port) link.server.port = default_port;
        link.room = room_in_query(path);
    } else {
        path = path.substr(0, path.find_first_of("?#"));
        while (path.starts_with('/')) path.remove_prefix(1);
        while (path.ends_with('/')) path.remove_suffix(1);
        link.room = percent_decoded(path);
    }
    if (!is_plain_text(link.room, max_id_characters))
        throw UsageError(fmt::format("the link's room must be plain UTF-8 text of at most {} characters",
                                     max_id_characters));
    return link;
}

std::string ServerLink::to_string() const {
    return fmt::format("kickabout://{}/{}{}{}", server.to_string(), percent_encoded(room),
                       invite.empty() ? "" : invite_mark, invite);
}

std::string percent_encoded(std::string_view text) {
    std::string encoded;
    for (const char& byte : text) {
        const bool is_plain = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
                              (byte >= '0' && byte <= '9') || (byte == '-' && &byte != &text.back());
        encoded += is_plain ? std::string(1, byte) : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    return encoded;
}

}  // namespace kickabout
