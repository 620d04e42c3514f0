#pragma once

#include <list>
#include <map>

#include "server/recording/settings.hpp"
#include "server/room/room.hpp"
#include "shared/replay/recorder.hpp"

namespace kickabout {

// Makes a replay of each match and race, from its countdown to a few seconds into its result.
// The disk is only touched by one thread of its own, which the destructor waits for.
class Recordings {
public:
    // The catalogue is only read during `watch`.
    explicit Recordings(const Catalogue& catalogue) : catalogue_(std::shared_ptr<void>(), &catalogue) {}

    // Call after each tick of the rooms. A change of settings ends the recordings under way.
    void watch(const std::list<Room>& rooms, const RecordingSettings& settings);

private:
    struct Take {
        std::unique_ptr<Recorder> recorder;
        unsigned round = 0;
        Phase phase = Phase::warmup;
        bool followed = false;  // in this tick
    };

    void follow(const Room& room, Take& take);

    std::shared_ptr<const Catalogue> catalogue_;
    RecordingSettings settings_;
    RecorderSharing sharing_{.queue = nullptr};
    std::map<std::string, Take> takes_;  // by room
};

}  // namespace kickabout
