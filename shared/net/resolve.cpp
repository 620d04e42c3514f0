#include <enet/enet.h>
#include <fmt/core.h>

#include <future>
#include <thread>

#include "shared/net/address.hpp"

namespace kickabout {

Address resolve(const HostAndPort& name) {
    // The system's resolver has no time limit, so it is left behind on a thread of its own if it is slow.
    std::packaged_task lookup([host = name.host]() -> std::optional<std::uint32_t> {
        ENetAddress found{};
        return enet_address_set_host(&found, host.c_str()) == 0 ? std::optional(found.host) : std::nullopt;
    });
    auto answer = lookup.get_future();
    std::thread(std::move(lookup)).detach();
    if (answer.wait_for(std::chrono::seconds(4)) == std::future_status::ready) {
        if (const auto host = answer.get()) return {*host, name.port};
    }
    throw std::runtime_error(
        fmt::format("cannot find the host '{}'; check the spelling, or use its IPv4 address", name.host));
}

}  // namespace kickabout
