#pragma once

#include "client/frame/smoother.hpp"
#include "client/session/input_delay.hpp"
#include "client/session/prediction.hpp"
#include "client/session/time_shifts.hpp"

namespace kickabout {

// What is drawn of a prediction, with its corrections smoothed.
class Presentation {
public:
    // It must not outlive either. `shifts_players` is as TimeShifts describes.
    Presentation(Prediction& prediction, const InputDelay& delay, bool shifts_players);
    Presentation(const Presentation&) = delete;

    // Shows the moment `fraction` of the way to the prediction's tick from the one before.
    void show(double fraction, double ping_ms, Duration elapsed);
    // After a replay.
    Smoother::Correction correct();

    const World& world() const { return world_; }
    const Smoother& positions() const { return smoother_; }

private:
    void compose();

    const Prediction& prediction_;
    const InputDelay& delay_;
    std::optional<TimeShifts> shifts_;
    World before_, world_;
    Smoother smoother_;
};

}  // namespace kickabout
