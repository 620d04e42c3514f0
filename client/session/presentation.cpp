#include "client/session/presentation.hpp"

namespace kickabout {

Presentation::Presentation(Prediction& prediction, const InputDelay& delay, bool shifts_players)
    : prediction_(prediction), delay_(delay), before_(prediction.current()), world_(before_) {
    if (shifts_players) prediction.on_world = std::bind_front(&TimeShifts::note, &shifts_.emplace());
}

void Presentation::show(double fraction, double ping_ms, Duration elapsed) {
    const double guessed_ticks = ping_ms / to_ms(tick_length) - delay_.world_ticks();
    if (shifts_)
        shifts_->follow(prediction_.current(), prediction_.seats(), guessed_ticks, delay_.head_start(),
                        elapsed);
    compose();
    smoother_.show(before_, world_, fraction, elapsed);
}

Smoother::Correction Presentation::correct() {
    compose();
    return smoother_.correct(before_, world_);
}

void Presentation::compose() {
    before_.copy_from(prediction_.previous());
    world_.copy_from(prediction_.current());
    if (!shifts_) return;
    World ahead = world_;
    for (int tick = 0; tick < delay_.head_start() && prediction_.step_ahead(ahead); ++tick)
        shifts_->note(ahead);
    shifts_->apply(before_);
    shifts_->apply(world_);
}

}  // namespace kickabout
