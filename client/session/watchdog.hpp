#pragma once

#include "shared/net/rate_limit.hpp"
#include "shared/protocol/messages.hpp"

namespace kickabout {

// What a session puts up with from a server that is in touch, but sends too much or gets nowhere.
class Watchdog {
public:
    static constexpr Duration stall_limit = std::chrono::seconds(90);

    // These say whether an honest server could have sent so much, even after the longest stall of the link.
    bool allows(const ServerMessage& message, Time now);
    bool allows_snapshot(Time now);

    void note_play();
    void note_download();
    // Time in which the server can't be reached does not count against it.
    void note_absence(Time now) { last_update_ = now; }
    // Call this on each update. Returns true once there has been no play and no download for `stall_limit`.
    bool runs_out(Time now);

private:
    RateLimit welcomes_, rooms_, notices_, snapshots_;
    int welcomes_since_play_ = 0;
    Duration stalled_{};
    Time last_update_;
};

}  // namespace kickabout
