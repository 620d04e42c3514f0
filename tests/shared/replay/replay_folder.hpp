#pragma once

#include <gmock/gmock.h>

#include <sstream>

#include "tests/shared/formats/content_folder.hpp"
#include "tests/support/recorded_game.hpp"

namespace kickabout {

using ReplayFolder = ContentFolder;

inline const std::filesystem::path first_sample = SAMPLE_REPLAYS "/format-1.replay";

inline std::string contents_of(const std::filesystem::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

// To the nearest quarter pixel.
inline bool looks_same(Vec2 a, Vec2 b) {
    return abs(a.x - b.x) <= 0.125_fx && abs(a.y - b.y) <= 0.125_fx;
}

}  // namespace kickabout
