#include "server/lobby/admission.hpp"

#include <utility>

#include "shared/net/ip_address.hpp"
#include "shared/net/keys.hpp"

namespace kickabout {
namespace {

// Each burst lets a full house behind one router try at once.
constexpr Rate wrong_password_rate{40, std::chrono::seconds(10)};
constexpr Rate room_opening_rate{64, std::chrono::seconds(1)};
constexpr double max_load = 0.85;

// A tunnel shares loopback with the games on this machine. Any other address that was a player's own when
// they were banned is taken to be so still, since they could send a forwarding header themselves.
bool is_a_tunnel(const PeerAddress& from) {
    return from.is_proxy && (from.host == IpAddress::loopback(IpFamily::v4).host() ||
                             from.host == IpAddress::loopback(IpFamily::v6).host());
}

bool covers(const Ban& ban, const PublicKey& key, const PeerAddress& from) {
    if (ban.key == key) return true;
    return ban.host == from.host && !ban.spares(key) && !(ban.key && is_a_tunnel(from));
}

}  // namespace

void Admission::note_work(Duration work) {
    // One long stall says nothing about the next tick.
    load_ += (std::min(to_seconds(work) / to_seconds(tick_length), 2.0) - load_) / (2 * ticks_per_second);
}

void Admission::check_bans(const PublicKey& key, const PeerAddress& from) const {
    const WallTime now = settings_.wall_clock();
    for (const Ban& ban : bans_) {
        if ((ban.until && *ban.until <= now) || !covers(ban, key, from)) continue;
        throw Refused(with_term({notices::banned}, ban.until, ban.reason, now));
    }
}

bool Admission::clock_was_put_back() {
    const WallTime now = settings_.wall_clock();
    const WallTime last = std::exchange(last_wall_time_, now);
    // It may also have been put back between the restoring of the rooms and this first look.
    return now < last || last == WallTime{};
}

void Admission::check_password(const std::string& given, const std::string& wanted, const Notice& place,
                               const PeerAddress& from, Time now) {
    if (wanted.empty()) return;
    if (given.empty()) throw Refused({notices::needs_password, place}, Refused::Kind::wants_password);
    if (!wrong_passwords_.allows(from.host, wrong_password_rate, now))
        throw Refused(notices::too_many_passwords);
    if (secrets_match(given, wanted)) return;
    if (!from.is_local) wrong_passwords_.take(from.host, wrong_password_rate, now);
    throw Refused({notices::wrong_password, place}, Refused::Kind::wants_password);
}

void Admission::check_may_add(const SessionTable& sessions, int more, const PeerAddress& from) const {
    if (load_ > max_load) throw Refused(notices::server_too_busy);
    if (!from.is_local && sessions.places(from.host) + more > settings_.max_per_address)
        throw Refused(notices::address_full);
}

void Admission::check_may_open_room(std::size_t rooms, const PeerAddress& from, Time now) {
    if (std::cmp_greater_equal(rooms, settings_.max_rooms)) throw Refused(notices::no_space_for_room);
    if (!from.is_local && !rooms_opened_.take(from.host, room_opening_rate, now))
        throw Refused(notices::opening_too_quickly);
}

}  // namespace kickabout
