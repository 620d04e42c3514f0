#pragma once

#include <filesystem>

namespace kickabout {

struct RecordingSettings {
    bool on = false;
    int max_mib = 1024;  // for all the replays in the folder
    std::filesystem::path folder;

    bool operator==(const RecordingSettings&) const = default;
};

}  // namespace kickabout
