#pragma once

#include <cmath>
#include <cstdint>

#include "shared/protocol/listing_messages.hpp"

namespace kickabout {

// What a client has seen of its link, over all the rooms it has been in.
struct LinkStats {
    std::int64_t snapshots_received = 0, snapshots_sent = 0;
    std::int64_t input_ticks = 0, late_inputs = 0;
    std::int64_t input_packets = 0;  // Ticks that fall due together share one packet.
    std::int64_t reconnects = 0;
    // This counts the epochs in which the client's steps led to another world than the server's.
    std::int64_t divergences = 0;
    int input_margin = 0, ticks_replayed = 0;  // These are as of the last snapshot.
    // These add up the furthest that each replay moved a player, and a ball.
    double players_corrected_px = 0, balls_corrected_px = 0;
    std::int64_t bytes_up = 0, bytes_down = 0;  // These count messages only, without ENet's headers.

    std::int64_t pings = 0;
    double ping_total_ms = 0, ping_change_total_ms = 0;
    double last_ping_ms = 0;
    double recent_ping_ms = 0;

    void add_ping(double ms) {
        if (pings++ == 0) last_ping_ms = recent_ping_ms = ms;
        ping_total_ms += ms;
        ping_change_total_ms += std::abs(ms - last_ping_ms);
        last_ping_ms = ms;
        recent_ping_ms += (ms - recent_ping_ms) / 30;
    }

    double mean_ping_ms() const { return ratio(ping_total_ms, pings); }
    // Returns the mean change from one ping to the next.
    double jitter_ms() const { return ratio(ping_change_total_ms, pings); }
    double loss_percent() const { return 100 * ratio(snapshots_sent - snapshots_received, snapshots_sent); }
    double late_percent() const { return 100 * ratio(late_inputs, input_ticks); }

    LinkStats& operator+=(const LinkStats& other) {
        snapshots_received += other.snapshots_received;
        snapshots_sent += other.snapshots_sent;
        input_ticks += other.input_ticks;
        late_inputs += other.late_inputs;
        input_packets += other.input_packets;
        reconnects += other.reconnects;
        divergences += other.divergences;
        bytes_up += other.bytes_up;
        bytes_down += other.bytes_down;
        pings += other.pings;
        ping_total_ms += other.ping_total_ms;
        ping_change_total_ms += other.ping_change_total_ms;
        return *this;
    }

private:
    static double ratio(double part, std::int64_t whole) { return whole > 0 ? part / whole : 0; }
};

// Decides when the server is told this client's ping, which is only once that has changed much.
class PingReporter {
public:
    std::optional<PingReport> due(const LinkStats& stats, Time now) {
        constexpr int pings_to_settle = 30;
        if (stats.pings < pings_to_settle || now < next_) return std::nullopt;
        next_ = now + std::chrono::seconds(3);
        const int ms =
            static_cast<int>(std::min<double>(std::round(stats.recent_ping_ms), PingReport::max_ms));
        if (reported_ && std::abs(ms - *reported_) <= 3 + ms / 10) return std::nullopt;
        reported_ = ms;
        return PingReport{ms};
    }

    void forget() { reported_.reset(); }

private:
    std::optional<int> reported_;
    Time next_;
};

}  // namespace kickabout
