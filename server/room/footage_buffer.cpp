#include "server/room/footage_buffer.hpp"

#include <utility>

namespace kickabout {
namespace {

constexpr std::size_t frames_per_event = ticks_per_second / 4;
constexpr int ticks_of_result = 3 * ticks_per_second;

}  // namespace

void FootageBuffer::follow(const Game& game, const Events& step_events,
                           const std::shared_ptr<const Roster>& roster, RoomEvents& events) {
    const World& world = game.world();
    const bool is_rematch = std::exchange(phase_, world.phase) == Phase::over && world.phase != Phase::over;
    const bool wanted =
        game.settings().recording.on && info_of(game.stage().mode).has_results() &&
        world.phase != Phase::warmup &&
        (world.phase != Phase::over || (footage_.setup && world.ticks_in_phase() < ticks_of_result));
    if (footage_.setup && (!wanted || is_rematch || footage_.setup->stage != game.shared_stage()))
        finish(events);
    if (!wanted) return;

    if (!footage_.setup) {
        footage_.room = game.settings().id;
        footage_.setup = std::make_shared<const Footage::Setup>(
            Footage::Setup{game.settings().recording, game.map(), game.shared_stage(), game.catalogue(),
                           game.settings().kept_files});
    }
    footage_.frames.reserve(frames_per_event);
    footage_.frames.push_back({world, step_events, roster});
    if (footage_.frames.size() == frames_per_event)
        events.emplace_back(Footage{footage_.room, footage_.setup, std::exchange(footage_.frames, {})});
}

void FootageBuffer::finish(RoomEvents& events) {
    if (!footage_.setup) return;
    footage_.last = true;
    events.emplace_back(std::exchange(footage_, {}));
}

}  // namespace kickabout
