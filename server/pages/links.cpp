#include "server/pages/links.hpp"

#include <algorithm>

#include "shared/replay/format.hpp"
#include "shared/replay/replay.hpp"

namespace kickabout {

std::string Links::to_table(const std::optional<PublicKey>& player) const {
    return site + (is_private() ? "table?key=" + page_keys->key_for(player) : "table");
}

std::string Links::pass_to(const std::string& replay) const {
    return signature_by(secret, "replay", replay);
}

std::string Links::to_replay(const std::string& replay) const {
    return site.empty() || replay.empty() ? "" : site + "?replay=" + replay + "#pass=" + pass_to(replay);
}

void Links::add_to(StoredMatch& match) const {
    const std::string& name = match.result.replay;
    // The replay of a match that has only just ended may have yet to reach the disk.
    if (match.id == 0 ? name.empty() : !replay_file(name)) return;
    match.replay_route = "/api/v1/replays/" + name;
    if (!site.empty()) match.watch_link = site + "?replay=" + name;
}

std::optional<std::filesystem::path> Links::replay_file(const std::string& name) const {
    const auto is_plain = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-' || c == '_' || c == '.';
    };
    std::error_code ignored;
    const bool is_kept = name.ends_with(replay_extension) && std::ranges::all_of(name, is_plain) &&
                         is_regular_file(replay_folder / name, ignored);
    return is_kept ? std::optional(replay_folder / name) : std::nullopt;
}

std::optional<std::string> Links::exported_replay(const std::string& name) const {
    const std::optional<std::filesystem::path> file = replay_file(name);
    if (!file) return std::nullopt;
    std::optional<Bytes> bytes;
    try {
        bytes = export_replay(*file);
    } catch (const std::runtime_error&) {
        bytes = bytes_of(*file);
    }
    if (!bytes) return std::nullopt;
    return std::string(bytes->begin(), bytes->end());
}

}  // namespace kickabout
