#include "server/pages/page_keys.hpp"

#include <fmt/format.h>

#include "server/store/store.hpp"
#include "shared/content/published_art.hpp"

namespace kickabout {
namespace {

// A link has to fit in a line of chat, so it names its player by the start of their key.
constexpr std::size_t holder_digits = 16, signature_digits = 24;

}  // namespace

std::string signature_by(const SecretKey& secret, const std::string& purpose, const std::string& subject) {
    const std::string text = fmt::format("{} {} {}", purpose, to_hex(secret), subject);
    return to_hex(digest_of(Bytes(text.begin(), text.end()))).substr(0, signature_digits);
}

std::string PageKeys::key_for(const std::optional<PublicKey>& player) const {
    if (!player) return signature_of("pages", std::to_string(store_.members.link_number()));
    const std::string holder = key_to_text(*player).substr(0, holder_digits);
    return holder + signature_of("player's pages", holder);
}

bool PageKeys::accepts(const std::string& key) const {
    if (key.size() == signature_digits) return secrets_match(key, key_for(std::nullopt));
    const std::string holder = key.substr(0, holder_digits);
    if (!secrets_match(key, holder + signature_of("player's pages", holder))) return false;
    const auto is_theirs = [&](const auto& record) { return record.key.starts_with(holder); };
    return std::ranges::none_of(store_.bans.in_force(wall_time_now()), is_theirs) &&
           (!privacy_().members_only || std::ranges::any_of(store_.members.all(), is_theirs));
}

std::string PageKeys::signature_of(const std::string& purpose, const std::string& subject) const {
    return signature_by(secret_, purpose, subject + " " + privacy_().password);
}

}  // namespace kickabout
