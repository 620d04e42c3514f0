#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/ops/store/database.hpp"

namespace kickabout {

struct StoredMute {
    std::string key, name, reason;
    std::optional<WallTime> until;
};

class Mutes {
public:
    Mutes(Database& database, int limit) : database_(database), limit_(limit) {}

    void put(const StoredMute& mute, WallTime now);
    void remove(const std::string& key);
    std::vector<StoredMute> in_force(WallTime now);

private:
    Database& database_;
    const int limit_;
};

}  // namespace kickabout
