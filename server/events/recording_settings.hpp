#pragma once

#include <filesystem>

namespace kickabout {

struct RecordingSettings {
    bool on = false;
    int max_mib = 1024;  // This limits all the replays in the folder together.
    std::filesystem::path folder;

    bool operator==(const RecordingSettings&) const = default;
};

}  // namespace kickabout
