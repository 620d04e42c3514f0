#pragma once

#include <mutex>

#include "server/ops/admin/moderation.hpp"

namespace kickabout {

// Members, moderators and mutes. As with bans, a change is in force once it is on the disk.
class Membership {
public:
    Membership(Controls& controls, Store& store, Moderation& moderation)
        : controls_(controls), store_(store), moderation_(moderation) {}

    // Each returns a line for whoever asked, or throws.
    std::string allow(const Command& command);
    std::string let_in(const Command& command);
    std::string disallow(const Command& command);
    std::string grant(const Command& command);
    std::string revoke(const Command& command);
    std::string mute(const Command& command);
    std::string unmute(const Command& command);

private:
    void change_roll(const std::function<void()>& change);
    std::optional<StoredMember> find_member(const std::string& name_or_key);
    StoredMember member_named_in(const Command& command);
    // Their record, or a new one.
    StoredMember candidate(const Command& command);
    void enrol(const StoredMember& member);

    Controls& controls_;
    Store& store_;
    Moderation& moderation_;
    std::mutex mutex_;  // so that the lobby gets the rolls in the order that they were stored
};

Roll roll_in(Store& store);

// Throws if a moderator would act against another, or anyone against whoever hosts from the menu.
void check_may_punish(const Issuer& issuer, const std::string& key, Controls& controls, Store& store);

}  // namespace kickabout
