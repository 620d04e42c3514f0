#include "client/session/prediction.hpp"

namespace kickabout {
namespace {

// A correction can move an event by a few ticks without making it a new one.
constexpr int same_event_ticks = 12;
constexpr std::size_t max_fresh_events = 256;

// Enough for a slow display, and few enough that a flood of snapshots can't stall the game.
constexpr int max_costly_steps_per_frame = 4;

// A step tries every ball against every obstacle, and a client replays dozens of steps in a frame. Tiles
// don't count: even the smallest leave a step cheap (see `step_ball_pit_on_small_tiles`).
bool is_cheap_to_replay(const Level& level, int balls) {
    constexpr int max_pairs = 8000;
    return balls * std::ssize(level.obstacles) <= max_pairs;
}

Events events_of_step(World before, const World& after, const Stage& stage) {
    Inputs inputs{};
    for (int seat = 0; seat < after.seat_count; ++seat) inputs[seat] = after.players()[seat].input;
    return step(before, inputs, stage, Role::prediction);
}

}  // namespace

Events events_between(const World& before, const World& after, const Stage& stage) {
    return ticks_between(before.tick, after.tick) == 1 ? events_of_step(before, after, stage) : Events{};
}

Prediction::Prediction(const Stage& stage, std::vector<int> seats, const World& first, bool simulate)
    : stage_(stage),
      seats_(std::move(seats)),
      too_costly_(simulate && !is_cheap_to_replay(stage.level, first.ball_count)),
      simulate_(simulate && !too_costly_),
      confirmed_(first),
      previous_(first),
      current_(first),
      tick_(first.tick),
      shown_tick_(first.tick) {}

void Prediction::show_next_tick() {
    ++shown_tick_;
    if (simulate_) simulate_one_tick();
}

void Prediction::confirm(const World& world, std::span<const UpcomingInput> upcoming) {
    // Another player's jump begins in the snapshot's own tick, which no replay passes through.
    if (simulate_) announce(events_between(confirmed_, world, stage_), world.tick);
    // A large world's snapshots are ticks apart, so only the first of those is heard.
    if (too_costly_ && world.tick != confirmed_.tick && ++costly_steps_ <= max_costly_steps_per_frame)
        announce(events_of_step(confirmed_, world, stage_), world.tick);
    confirmed_.copy_from(world);
    if (simulate_) distant_players_.note(world);
    upcoming_.assign(upcoming.begin(), upcoming.end());
    std::erase_if(announced_, [&](const PastEvent& past) {
        return ticks_between(past.tick, world.tick) > same_event_ticks;
    });
}

void Prediction::replay() {
    costly_steps_ = 0;
    if (ticks_between(tick_, confirmed_.tick) > 0) {
        tick_ = confirmed_.tick;
        inputs_ = {};
    }
    if (ticks_between(shown_tick_, confirmed_.tick) > 0) shown_tick_ = confirmed_.tick;
    if (!simulate_) return;
    previous_ = current_ = confirmed_;
    while (current_.tick != shown_tick_) simulate_one_tick();
}

void Prediction::look_ahead(World& world) const {
    world.copy_from(current());
    while (simulate_ && ticks_between(world.tick, tick_) > 0)
        step(world, inputs_after(world), stage_, Role::prediction);
}

Inputs Prediction::inputs_after(const World& world) const {
    Inputs inputs{};
    for (int seat = 0; seat < confirmed_.seat_count; ++seat)
        inputs[seat] = world.players()[seat].input.held();
    for (const UpcomingInput& next : upcoming_) {
        if (confirmed_.tick + next.ticks_ahead == world.tick + 1) inputs[next.seat] = next.input;
    }
    const LocalInputs& own = inputs_at(world.tick + 1);
    for (std::size_t local = 0; local < seats_.size(); ++local) inputs[seats_[local]] = own[local];
    return inputs;
}

void Prediction::simulate_one_tick() {
    previous_ = current_;
    const Events events = step(current_, inputs_after(current_), stage_, Role::prediction);
    announce(events, current_.tick);
    distant_players_.note(current_);
}

void Prediction::announce(const Events& events, Tick tick) {
    for (const Event& event : events) {
        const auto is_same = [&](const PastEvent& past) {
            return past.kind == event.kind && past.subject == event.subject &&
                   std::abs(ticks_between(past.tick, tick)) <= same_event_ticks;
        };
        if (std::ranges::any_of(announced_, is_same)) continue;
        announced_.push_back({tick, event.kind, event.subject});
        if (fresh_events_.size() < max_fresh_events) fresh_events_.push_back(event);
    }
}

}  // namespace kickabout
