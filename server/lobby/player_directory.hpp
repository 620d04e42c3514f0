#pragma once

#include "server/lobby/refused.hpp"
#include "server/lobby/settings.hpp"
#include "shared/system/name_key.hpp"

namespace kickabout {

// What is known of people by their keys: rank, membership, mutes and skill. It is a copy of what the database
// holds, so that the tick never has to ask.
class PlayerDirectory {
public:
    explicit PlayerDirectory(const LobbySettings& settings) : settings_(settings) {}

    void set_access_list(const AccessList& access);
    void update(const LeagueUpdate& update);

    Rank rank_of(const PublicKey& key) const;
    double skill_of(const PublicKey& key) const;
    const LeagueListing& boards() const { return boards_; }
    // Says whether `name` looks like the name of any member but `except`.
    bool reserves(const NameKey& name, const PublicKey& except) const;

    bool lets_in(const PublicKey& key) const { return !settings_.members_only || members_.contains(key); }
    const std::map<PublicKey, AccessList::Mute>& mutes() const { return mutes_; }  // Some may have ended.
    // Gives null unless they are muted now.
    const AccessList::Mute* mute_of(const PublicKey& key) const;

    // These throw Refused.
    void check_may_enter(const PublicKey& key) const;
    void check_may_speak(const PublicKey& key) const;

private:
    struct Entry {
        NameKey name;
        bool moderator = false;
    };

    const LobbySettings& settings_;
    std::map<PublicKey, Entry> members_;
    std::map<PublicKey, AccessList::Mute> mutes_;
    std::map<PublicKey, double> skills_;
    LeagueListing boards_;
};

}  // namespace kickabout
