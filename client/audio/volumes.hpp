#pragma once

namespace kickabout {

// The player's volume settings, in percent.
struct Volumes {
    int master = 80, effects = 100, crowd = 70;

    bool operator==(const Volumes&) const = default;
};

}  // namespace kickabout
