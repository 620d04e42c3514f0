#pragma once

#include <map>

#include "server/events/events.hpp"
#include "shared/replay/recorder.hpp"

namespace kickabout {

// Turns RecordedFrames into replay files. The disk is only touched by one thread of its own, which the
// destructor waits for.
class Recordings {
public:
    void consume(const ServerEvent& event);
    // Returns once all that has been consumed is on the disk.
    void finish();

private:
    struct Recording {
        std::shared_ptr<const RecordedFrames::Setup> setup;
        std::unique_ptr<Recorder> recorder;
    };

    void add(const RecordedFrames& recorded);

    RecorderSharing sharing_{.queue = nullptr};
    std::map<RoomId, Recording> under_way_;
};

}  // namespace kickabout
