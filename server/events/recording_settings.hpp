#pragma once

#include <filesystem>
#include <string>

namespace kickabout {

struct RecordingSettings {
    bool on = false;
    int max_mib = 1024;  // This limits all the replays in the folder together.
    std::filesystem::path folder;
    // A room names its own replay, so that its result and its save can both refer to it.
    std::string (*name_file)(const std::string& map) = [](const std::string&) { return std::string(); };

    bool operator==(const RecordingSettings&) const = default;
};

}  // namespace kickabout
