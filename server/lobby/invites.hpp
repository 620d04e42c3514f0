#pragma once

#include <fmt/format.h>

#include "shared/content/published_art.hpp"
#include "shared/net/keys.hpp"

namespace kickabout {

// The tokens that stand for passwords in links. None gives its password away, each ends when that changes,
// and all outlast a restart. Where there is no password, the token is empty.
class Invites {
public:
    explicit Invites(const SecretKey& secret) : secret_(to_hex(secret)) {}

    std::string for_server(const std::string& password) const { return token_for("server", password); }
    std::string for_room(const std::string& name, const std::string& password) const {
        return token_for("room " + name, password);
    }
    static bool looks_like_a_token(std::string_view text) {
        return text.size() == max_invite_characters &&
               text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
    }

private:
    std::string token_for(const std::string& place, const std::string& password) const {
        if (password.empty()) return "";
        const std::string text = fmt::format("invite\n{}\n{}\n{}", secret_, place, password);
        return to_hex(digest_of(Bytes(text.begin(), text.end()))).substr(0, max_invite_characters);
    }

    std::string secret_;
};

}  // namespace kickabout
