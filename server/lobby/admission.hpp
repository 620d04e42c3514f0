#pragma once

#include "server/lobby/people.hpp"
#include "server/lobby/settings.hpp"

namespace kickabout {

// A request that can't be granted, in words fit to show to the player.
class Refused : public std::runtime_error {
public:
    explicit Refused(const std::string& reason, bool for_password = false)
        : std::runtime_error(reason), wants_password(for_password) {}

    bool wants_password;
};

// Who may come in, and how often. Every check throws Refused.
class Admission {
public:
    explicit Admission(const LobbySettings& settings) : settings_(settings) {}

    void set_bans(std::vector<Ban> bans) { bans_ = std::move(bans); }
    void note_work(Duration work);

    void check_bans(const PublicKey& key, Address from, Time now) const;
    // `place` is what the password opens, for the message.
    void check_password(const std::string& given, const std::string& wanted, const std::string& place,
                        Address from, Time now);
    void check_space(const People& people, int more, Address from) const;
    void check_may_open_room(std::size_t rooms, Address from, Time now);

private:
    const LobbySettings& settings_;
    std::vector<Ban> bans_;
    AddressLimits wrong_passwords_, rooms_opened_;
    double load_ = 0;  // the share of each tick that is used, over the last second or two
};

}  // namespace kickabout
