#include "server/room/recording_buffer.hpp"

#include <utility>

namespace kickabout {
namespace {

constexpr std::size_t frames_per_event = ticks_per_second / 4;
constexpr int ticks_of_result = 3 * ticks_per_second;

}  // namespace

void RecordingBuffer::follow(const Game& game, const Events& step_events,
                             const std::shared_ptr<const Roster>& roster, RoomEvents& events) {
    const World& world = game.world();
    const bool is_rematch = std::exchange(phase_, world.phase) == Phase::over && world.phase != Phase::over;
    const bool wanted =
        game.settings().recording.on && info_of(game.stage().mode).has_results() &&
        world.phase != Phase::warmup &&
        (world.phase != Phase::over || (recording_.setup && world.ticks_in_phase() < ticks_of_result));
    if (recording_.setup && (!wanted || is_rematch || recording_.setup->stage != game.shared_stage()))
        finish(events);
    if (!wanted) return;

    if (!recording_.setup) begin(game, game.settings().recording.name_file(game.map()));
    recording_.frames.reserve(frames_per_event);
    recording_.frames.push_back({world, step_events, roster});
    if (recording_.frames.size() == frames_per_event) flush(events);
}

void RecordingBuffer::begin(const Game& game, const std::string& file) {
    const RoomSettings& settings = game.settings();
    recording_.room = settings.id;
    recording_.setup = std::make_shared<const RecordedFrames::Setup>(RecordedFrames::Setup{
        settings.recording, game.map(), game.shared_stage(), game.catalogue(), settings.kept_files, file});
}

void RecordingBuffer::resume(const Game& game, const std::string& file) {
    phase_ = game.world().phase;
    if (game.settings().recording.on && !file.empty()) begin(game, file);
}

void RecordingBuffer::flush(RoomEvents& events) {
    if (!recording_.frames.empty())
        events.emplace_back(
            RecordedFrames{recording_.room, recording_.setup, std::exchange(recording_.frames, {})});
}

void RecordingBuffer::finish(RoomEvents& events) {
    if (!recording_.setup) return;
    recording_.last = true;
    events.emplace_back(std::exchange(recording_, {}));
}

}  // namespace kickabout
