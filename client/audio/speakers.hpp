#pragma once

#include <algorithm>
#include <memory>

#include "client/audio/sound.hpp"
#include "client/audio/volumes.hpp"

namespace kickabout {

// This system's sound output. No device, or a missing file, is not an error. It opens in the background, and
// nothing is heard until it has.
class Speakers {
public:
    Speakers();
    ~Speakers();

    void set_volumes(const Volumes& volumes);
    void play(const Voice& voice);
    void set_crowd(const CrowdLevels& levels);
    void fade_crowd();

private:
    struct Device;
    std::unique_ptr<Device> device_;
};

// The gain is squared, so that the steps of a slider sound about equal.
constexpr double gain_for(const Volumes& volumes, bool crowd) {
    const double share = std::clamp(volumes.master, 0, 100) *
                         std::clamp(crowd ? volumes.crowd : volumes.effects, 0, 100) / 1e4;
    return share * share;
}

}  // namespace kickabout
