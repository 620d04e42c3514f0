#pragma once

#include "shared/net/rate_limit.hpp"
#include "shared/protocol/messages.hpp"

namespace kickabout {

// What a session puts up with from a server that is in touch, but sends too much or gets nowhere.
class Watchdog {
public:
    // Longer than a session tries to get back after a lost link.
    static constexpr Duration stall_limit = std::chrono::seconds(90);

    // Whether it is within what an honest server could send, after the longest stall of the link.
    bool allows(const ServerMessage& message, Time now);
    bool allows_snapshot(Time now);

    void note_play();
    void note_download();
    // Call on each update. True once there has been neither of those for `stall_limit`.
    bool runs_out(Time now);

private:
    RateLimit welcomes_, rooms_, notices_, snapshots_;
    int welcomes_since_play_ = 0;
    Duration stalled_{};
    Time last_update_;
};

}  // namespace kickabout
