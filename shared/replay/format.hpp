#pragma once

#include <cstdint>
#include <stdexcept>
#include <string_view>

// docs/reference/replays.md describes the replay file's format, which every later release must read.
namespace kickabout {

constexpr std::string_view replay_extension = ".replay";

namespace replay {

constexpr std::string_view signature = "Kickabout replay";
// Raise this with any change that an earlier release can't skip, and keep reading the earlier versions.
constexpr int version = 2;

constexpr int frames_per_segment = 240;
constexpr int max_hours = 2, max_frames = max_hours * 3600 * 60;
constexpr int max_events_per_frame = 32;
constexpr int max_columns = 1024, max_records = 16384, max_art_files = 8191;
constexpr std::size_t max_art_name_bytes = 1024;
// These limits apply to the unpacked bytes.
constexpr std::size_t max_art_bytes = 256 << 20, max_play_bytes = 128 << 20, max_play_record_bytes = 8 << 20;

// What is wrong with a file, in words that can follow its name.
class Fault : public std::runtime_error {
    using runtime_error::runtime_error;
};

}  // namespace replay
}  // namespace kickabout
