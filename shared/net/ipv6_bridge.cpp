#include "shared/net/ipv6_bridge.hpp"

#include <algorithm>

#include "shared/net/transport.hpp"

namespace kickabout {
namespace {

// A flood must not keep the tick waiting.
constexpr int max_carried_at_once = 8192;
// By then ENet has given up on the peer too.
constexpr Duration alias_life = 3 * silence_limit;

}  // namespace

Ipv6Bridge::Ipv6Bridge(const Address& outside, std::optional<SocketHandle> beside, const Address& enet,
                       std::size_t max_remotes)
    : outside_(outside, UdpSocket::Sharing::alone, beside), enet_(enet), max_remotes_(max_remotes) {
    raise_open_file_limit();
}

void Ipv6Bridge::carry_in(const Admit& admit) {
    const Time now = Clock::now();
    for (int count = 0; count < max_carried_at_once; ++count) {
        const std::optional<Datagram> datagram = outside_.receive(buffer_);
        if (!datagram) break;
        if (!admit(datagram->remote, datagram->bytes)) continue;
        const auto found = aliases_.find(datagram->remote);
        if (found == aliases_.end()) continue;
        found->second.last_heard = now;
        found->second.socket.send(enet_, datagram->bytes);
    }
    if (now < next_sweep_) return;
    forget_the_silent(now - alias_life);
    next_sweep_ = now + std::chrono::seconds(1);
}

void Ipv6Bridge::carry_out(std::uint32_t total, Time now) {
    // A datagram that was given up as lost may have been only late, and would then keep each later one
    // waiting.
    const bool recounts = now >= next_recount_;
    if (recounts) next_recount_ = now + std::chrono::seconds(1);
    // ENet mostly sends each peer one datagram, so the count spares a second read of every socket.
    for (bool found_any = true; found_any;) {
        found_any = false;
        for (const auto& [remote, alias] : aliases_) {
            if (carried_out_ == total && !recounts) return;
            const std::optional<Datagram> datagram = alias.socket.receive(buffer_);
            if (!datagram || datagram->remote != enet_) continue;
            outside_.send(remote, datagram->bytes);
            ++carried_out_;
            found_any = true;
        }
    }
    carried_out_ = total;
}

std::optional<Address> Ipv6Bridge::alias_for(const Address& remote) try {
    if (aliases_.size() >= max_remotes_ && !aliases_.contains(remote)) {
        const auto last_heard = [](const auto& entry) { return entry.second.last_heard; };
        forget_the_silent(std::ranges::min_element(aliases_, {}, last_heard)->second.last_heard);
    }
    Alias& alias = aliases_[remote];
    alias.last_heard = Clock::now();
    remotes_[alias.address] = remote;
    return alias.address;
} catch (const std::system_error&) {
    return std::nullopt;
}

std::optional<Address> Ipv6Bridge::remote_behind(const Address& alias) const {
    const auto found = remotes_.find(alias);
    return found == remotes_.end() ? std::nullopt : std::optional(found->second);
}

void Ipv6Bridge::forget_the_silent(Time before) {
    std::erase_if(aliases_, [&](const auto& entry) { return entry.second.last_heard <= before; });
    std::erase_if(remotes_, [&](const auto& entry) { return !aliases_.contains(entry.second); });
}

}  // namespace kickabout
