#include "client/session/session_link.hpp"

#include <fmt/format.h>

namespace kickabout {

void SessionLink::dial(Time now) {
    transport().drop(0);
    dialled_ = now;
    try {
        link_ = std::make_unique<Link>(dial_(now), identity_);
        dial_error_.clear();
        is_cut_off = false;
    } catch (const std::runtime_error& error) {
        dial_error_ = error.what();
        is_cut_off = true;
    }
}

SessionLink::Verdict SessionLink::watch(const Progress& progress, Time now) {
    // A server that answers only by hanging up is not dialled more often than this.
    constexpr Duration shortest_attempt = std::chrono::milliseconds(500);
    const Duration waited = now - dialled_;
    const bool unanswered =
        progress.is_connecting && !transport().has_links() &&
        waited > (progress.has_been_welcomed ? redial_after + from_ms(2 * progress.ping_ms) : connect_limit);
    const bool fell_silent = progress.is_in_a_room && now - transport().last_heard(0) > redial_after;
    if (!is_cut_off && !unanswered && !fell_silent) return {};

    if (progress.has_been_welcomed && !lost_since) lost_since = now;
    const std::string& refusal = transport().refusal();
    // A refusal in the clear could be forged, so it never ends a session that has begun.
    if (lost_since && now - *lost_since <= give_up_after) return {waited >= shortest_attempt};
    if (!progress.has_been_welcomed && is_cut_off && refusal.empty() && ++hang_ups_ <= 3) return {true};
    if (!dial_error_.empty())
        return {false, fmt::format("could not dial {} again: {}", server_name_, dial_error_)};
    if (!refusal.empty()) return {false, refusal};
    if (progress.has_been_welcomed || is_cut_off)
        return {false,
                fmt::format("lost touch with {}, which stopped answering; check the network and join again",
                            server_name_)};
    return {false,
            fmt::format("no answer from {}; check the address, that the server is running, and that its "
                        "firewall lets that {} port through",
                        server_name_, transport().kind_of(0) == LinkKind::websocket ? "TCP" : "UDP")};
}

}  // namespace kickabout
