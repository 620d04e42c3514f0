#include "client/app/native/list_servers.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <thread>

#include "shared/net/discovery.hpp"
#include "shared/protocol/basics.hpp"
#include "shared/protocol/unconnected.hpp"

namespace kickabout {

void list_servers(bool as_json) {
    ServerSearch search(everywhere_nearby());
    for (const Time end = Clock::now() + std::chrono::seconds(1); Clock::now() < end;) {
        search.update(Clock::now());
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    nlohmann::ordered_json list = nlohmann::ordered_json::array();
    std::string table;
    for (const FoundServer& server : search.servers()) {
        const ServerInfo& info = server.info;
        list.push_back({{"name", info.name},
                        {"address", server.address.to_string()},
                        {"players", info.players},
                        {"ping_ms", std::round(server.ping_ms * 10) / 10},
                        {"max_players", info.max_players},
                        {"password", info.locked},
                        {"compatible", info.protocol == protocol_version}});
        table += fmt::format("{:21}  {:>4.0f} ms  {:>3}/{:<4}  {}{}{}\n", server.address.to_string(),
                             server.ping_ms, info.players, info.max_players, info.name,
                             info.locked ? " (password)" : "",
                             info.protocol == protocol_version ? "" : " (another version)");
    }
    if (table.empty())
        table = fmt::format(
            "No server answered. Check that it is on this network, and that its firewall lets UDP ports {} "
            "and {} through.\n",
            discovery_port, default_port);
    fmt::print("{}", as_json ? list.dump() + "\n" : table);
}

}  // namespace kickabout
