#include "client/session/known_servers.hpp"

#include <fmt/format.h>

#include <fstream>
#include <sstream>

#include "shared/system/files.hpp"
#include "shared/system/folders.hpp"
#include "shared/system/text.hpp"

namespace kickabout {
namespace {

std::optional<std::string> with_port(const std::string& address) try {
    return parse_host_and_port(address).to_string();
} catch (const std::runtime_error&) {
    return std::nullopt;
}

}  // namespace

KnownServers KnownServers::of_user() {
    return KnownServers(user_folder(UserFolder::data) / "known-servers");
}

std::optional<PublicKey> KnownServers::key_of(const HostAndPort& server) const {
    const auto keys = read();
    const auto found = keys.find(lowered(server.to_string()));
    return found == keys.end() ? std::nullopt : std::optional(found->second);
}

void KnownServers::trust(const HostAndPort& server, const PublicKey& key) const {
    auto keys = read();
    keys[lowered(server.to_string())] = key;
    std::string text;
    for (const auto& [name, known] : keys) text += fmt::format("{} {}\n", name, key_to_text(known));
    write_whole_file(file_, text);
}

std::map<std::string, PublicKey> KnownServers::read() const {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    std::map<std::string, PublicKey> keys;
    std::ifstream stream(file_);
    int number = 0;
    for (std::string line; std::getline(stream, line);) {
        if (++number == 1 && line.starts_with(byte_order_mark)) line.erase(0, byte_order_mark.size());
        std::string name, digits;
        if (!(std::istringstream(line) >> name >> digits) && name.empty()) continue;
        const std::optional<PublicKey> key = key_from_text(digits);
        const std::optional<std::string> server = with_port(name);
        if (!key || !server)
            throw std::runtime_error(
                fmt::format("{}:{}: expected HOST:PORT and 64 hex digits; mend or remove that line",
                            file_.string(), number));
        keys[lowered(*server)] = *key;
    }
    return keys;
}

}  // namespace kickabout
