#pragma once

#include "server/lobby/refused.hpp"
#include "server/lobby/session_table.hpp"
#include "server/lobby/settings.hpp"

namespace kickabout {

// Who may come in, and how often. Every check throws Refused.
class Admission {
public:
    explicit Admission(const LobbySettings& settings) : settings_(settings) {}

    void set_bans(std::vector<Ban> bans) { bans_ = std::move(bans); }
    const std::vector<Ban>& bans() const { return bans_; }  // with some that have ended
    void note_work(Duration work);

    void check_bans(const PublicKey& key, const PeerAddress& from) const;
    // Since the last call. If so, a ban that had ended may be in force again.
    bool clock_was_put_back();
    // `place` is what the password opens, for the message.
    void check_password(const std::string& given, const std::string& wanted, const Notice& place,
                        const PeerAddress& from, Time now);
    // Whether there are places for them is for Capacity to say.
    void check_may_add(const SessionTable& sessions, int more, const PeerAddress& from) const;
    void check_may_open_room(std::size_t rooms, const PeerAddress& from, Time now);

private:
    const LobbySettings& settings_;
    std::vector<Ban> bans_;
    WallTime last_wall_time_;
    HostLimits<HostId> wrong_passwords_, rooms_opened_;
    double load_ = 0;  // the share of each tick that is used, over the last second or two
};

}  // namespace kickabout
