#pragma once

#include "shared/replay/replay.hpp"
#include "tests/support/stages.hpp"

namespace kickabout {

std::shared_ptr<const Catalogue> share_shipped();

// A bot in every seat of a shipped stage, and all that a recorder would be given of them.
struct RecordedGame {
    // Stops early once the game is over.
    RecordedGame(const StageChoice& choice, int max_ticks);

    // Records the frames for which `keep` is true, or all of them. Returns the finished file.
    std::filesystem::path save(const std::filesystem::path& folder,
                               const std::function<bool(int)>& keep = {}) const;

    std::string map;
    Stage stage;
    std::vector<Replay::Frame> frames;
};

// The size of a replay's file apart from its art, in thousands of bytes for each minute that it lasts.
double play_kb_per_minute(const std::filesystem::path& file);

}  // namespace kickabout
