#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include "shared/net/transport.hpp"
#include "shared/sim/random.hpp"
#include "shared/system/clock.hpp"

namespace kickabout {

struct LinkFaults {
    double lag_ms = 0;        // This is added to the round trip.
    double jitter_ms = 0;     // Each direction's delay varies by up to this much.
    double loss_percent = 0;  // This applies to each direction.

    bool any() const { return lag_ms > 0 || jitter_ms > 0 || loss_percent > 0; }
    // Gives enough time for a goodbye to cross the link.
    Duration time_to_leave() const { return from_ms(500 + lag_ms + 2 * jitter_ms); }
};

// One direction of a simulated bad link. The relay under ENet, the browser's link and the network in memory
// all use it, so that the same flags mean the same everywhere.
class FaultyPath {
public:
    // Says when something that is sent now arrives, or nothing if it is lost. What is reliable is sent again
    // after each loss, and keeps its order.
    std::optional<Time> arrival(const LinkFaults& faults, Random& random, Time now, bool is_reliable) {
        const auto share = [&] { return random.next() / 0x1p32; };
        for (const Time give_up = now + 2 * silence_limit; share() * 100 < faults.loss_percent;) {
            if (!is_reliable) return std::nullopt;
            if (now >= give_up) return last_reliable_ = std::max(now, last_reliable_);
            now += from_ms(faults.lag_ms + 2 * faults.jitter_ms) + tick_length;
        }
        now += from_ms(std::max(0.0, faults.lag_ms / 2 + (2 * share() - 1) * faults.jitter_ms));
        return is_reliable ? last_reliable_ = std::max(now, last_reliable_) : now;
    }

private:
    Time last_reliable_;
};

// Holds copies of messages until they are due.
class DelayQueue {
public:
    void add(Time due, const TransportEvent& event) {
        waiting_.emplace(due, DelayedMessage{event, {event.bytes.begin(), event.bytes.end()}});
    }

    void deliver(Time until, const Transport::Handler& handle) {
        while (next_due() <= until && !waiting_.empty()) {
            const auto node = waiting_.extract(waiting_.begin());
            TransportEvent event = node.mapped().event;
            event.bytes = node.mapped().bytes;
            event.at = node.key();
            handle(event);
        }
    }

    void forget(PeerId peer) {
        std::erase_if(waiting_, [&](const auto& entry) { return entry.second.event.peer == peer; });
    }

    Time next_due() const { return waiting_.empty() ? Time::max() : waiting_.begin()->first; }
    std::size_t size() const { return waiting_.size(); }
    std::size_t bytes() const {
        std::size_t total = 0;
        for (const auto& entry : waiting_) total += entry.second.bytes.size();
        return total;
    }

private:
    struct DelayedMessage {
        TransportEvent event;
        std::vector<std::uint8_t> bytes;
    };

    std::multimap<Time, DelayedMessage> waiting_;
};

}  // namespace kickabout
