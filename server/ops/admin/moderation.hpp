#pragma once

#include <mutex>

#include "server/ops/controls.hpp"
#include "server/ops/store/store.hpp"

namespace kickabout {

// Kicks and bans. The store is the one truth: the lobby is given the bans whenever they are read.
class Moderation {
public:
    Moderation(Controls& controls, Store& store) : controls_(controls), store_(store) {}

    // Each returns a line for whoever asked, or throws.
    std::string kick(const Command& command);
    std::string ban(const Command& command);
    std::string unban(const Command& command);
    // Returns them.
    std::vector<StoredBan> enforce_bans();

private:
    // Makes a change, and enforces the bans as they then stand.
    void change_bans(const std::function<void()>& change);
    StoredBan ban_for(const std::string& who, const Issuer& issuer);

    Controls& controls_;
    Store& store_;
    std::mutex mutex_;  // so that the lobby gets lists of bans in the order that they were stored
};

// Those that have ended are among them, so that they hold again if the clock is put back.
std::vector<Ban> bans_for_lobby(Store& store);

}  // namespace kickabout
