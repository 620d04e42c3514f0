#include "client/replay/playback.hpp"

namespace kickabout {
namespace {

// After a stall, play carries on from about where it was.
constexpr double longest_advance_seconds = 1;

int lead_in_to(int goal) {
    return std::max(0, goal - Playback::lead_in_frames);
}

}  // namespace

Playback::Playback(Replay& replay) : replay_(replay) {
    seek(0);
}

void Playback::advance(double seconds) {
    const bool moves = !paused && speed > 0 && seconds > 0;
    elapsed_ = moves ? std::min(seconds, longest_advance_seconds) * std::min(speed, max_speed) : 0;
    events_.clear();
    for (fraction_ += elapsed_ * ticks_per_second; fraction_ > 1 && position_ < replay_.frames() - 1;) {
        fraction_ -= 1;
        previous_ = current_.world;
        current_ = load(++position_);
        events_.insert(events_.end(), current_.events.begin(), current_.events.end());
    }
    fraction_ = std::min(fraction_, 1.0);
    positions_.show(previous_, current_.world, fraction_, {});
}

void Playback::seek(int frame) {
    ++seeks_;
    position_ = std::clamp(frame, 0, replay_.frames() - 1);
    current_ = load(position_);
    previous_ = current_.world;
    fraction_ = 1;
    advance(0);
}

bool Playback::next_goal() {
    const std::vector<int>& goals = replay_.goals();
    const auto next = std::ranges::upper_bound(goals, position_, {}, lead_in_to);
    if (next != goals.end()) seek(lead_in_to(*next));
    return next != goals.end();
}

bool Playback::previous_goal() {
    const std::vector<int>& goals = replay_.goals();
    const auto next = std::ranges::upper_bound(goals, position_);
    if (next != goals.begin()) seek(lead_in_to(*std::prev(next)));
    return next != goals.begin();
}

Frame Playback::frame() const {
    return {replay_.stage(), current_.world, positions_, current_.roster, {}, events_, fraction_, elapsed_};
}

// Each seek gives every body a new count of cuts, so that the camera and the ball's trail cut with it.
Replay::Frame Playback::load(int frame) {
    Replay::Frame loaded = replay_.frame(frame);
    const auto shift = static_cast<std::uint8_t>((seeks_ - 1) * (max_cuts + 1));
    for (Player& player : loaded.world.players()) player.cuts += shift;
    for (Ball& ball : loaded.world.balls()) ball.cuts += shift;
    return loaded;
}

}  // namespace kickabout
