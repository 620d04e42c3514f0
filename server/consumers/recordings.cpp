#include "server/consumers/recordings.hpp"

namespace kickabout {
namespace {

// This holds two segments from each of 1,000 rooms of 4v4.
constexpr std::size_t max_waiting_bytes = 256 << 20;

}  // namespace

void Recordings::consume(const ServerEvent& event) {
    if (const auto* recorded = std::get_if<RecordedFrames>(&event)) add(*recorded);
    if (const auto* failed = std::get_if<RoomFailed>(&event)) under_way_.erase(failed->id);
}

void Recordings::finish() {
    under_way_.clear();
    sharing_ = {.queue = nullptr};
}

void Recordings::add(const RecordedFrames& recorded) {
    Recording& recording = under_way_[recorded.room];
    if (recording.setup != recorded.setup) {
        const RecordedFrames::Setup& setup = *recorded.setup;
        if (!sharing_.queue)
            sharing_ = {std::make_shared<Worker>(max_waiting_bytes), std::make_shared<FolderCap>(0)};
        sharing_.cap->set_max_bytes(static_cast<std::uintmax_t>(setup.settings.max_mib) << 20);
        sharing_.kept_files = setup.kept_files;
        recording = {recorded.setup,
                     std::make_unique<Recorder>(setup.settings.folder, setup.map, *setup.stage,
                                                setup.catalogue, sharing_, setup.file)};
    }
    for (const RecordedFrames::Frame& frame : recorded.frames)
        recording.recorder->add(frame.world, *frame.roster, {frame.events.begin(), frame.events.end()});
    if (recorded.last) under_way_.erase(recorded.room);
}

}  // namespace kickabout
