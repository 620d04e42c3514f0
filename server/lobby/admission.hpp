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
    const std::vector<Ban>& bans() const { return bans_; }  // Some may have ended.
    void note_work(Duration work);

    void check_bans(const PublicKey& key, const PeerAddress& from) const;
    // Says whether the clock went back since the last call. If so, an ended ban may be in force again.
    bool clock_was_put_back();
    // `place` is what the password opens, for the message.
    void check_password(const std::string& given, const std::string& wanted, const Notice& place,
                        const PeerAddress& from, Time now);
    // This does not check that there are free places, which is Capacity's job.
    void check_may_add(const SessionTable& sessions, int more, const PeerAddress& from) const;
    void check_may_open_room(std::size_t rooms, const PeerAddress& from, Time now);

private:
    const LobbySettings& settings_;
    std::vector<Ban> bans_;
    WallTime last_wall_time_;
    HostLimits<HostId> wrong_passwords_, rooms_opened_;
    double load_ = 0;  // This is the share of each tick that is used, over the last second or two.
};

}  // namespace kickabout
