#pragma once

#include <array>
#include <cstdint>

#include "shared/sim/geometry.hpp"

namespace kickabout {

enum class EventKind : std::uint8_t {
    jump,
    land,
    kick,
    header,
    touch,
    bounce,
    crossbar,
    checkpoint,
    finish,
    vanish,
    charge,
    power_shot,
    slide,
    dive,
    bicycle,
    trap,
    tackle,
    bumper,
    power_appears,
    power_taken,
    freeze
};

// Something worth a sound or a puff of dust. Nothing in the simulation depends on one.
struct Event {
    EventKind kind = EventKind::jump;
    // This is a ball for `bounce`, `crossbar`, `bumper` and `power_appears`, and otherwise a player.
    int subject = 0;
    Vec2 position;
    Fixed speed;
};

// One tick's events. A busy tick drops the surplus rather than allocate.
class Events {
public:
    void add(const Event& event) {
        if (count_ < events_.size()) events_[count_++] = event;
    }
    const Event* begin() const { return events_.data(); }
    const Event* end() const { return events_.data() + count_; }

private:
    std::array<Event, 16> events_;
    std::size_t count_ = 0;
};

}  // namespace kickabout
