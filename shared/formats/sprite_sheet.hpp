#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "shared/formats/files.hpp"
#include "shared/formats/pixels.hpp"

namespace kickabout {

inline constexpr int max_sheet_frames = 4096;  // This limits both a sheet and one animation.
inline constexpr std::size_t max_sheet_animations = 256;
inline constexpr double default_frame_ms = 50;

// `source` is drawn at `offset` inside a canvas. It is the canvas that is placed, scaled and mirrored.
struct SpriteFrame {
    int image = 0;  // This is an index into SpriteSheet::images.
    PixelRect source;
    PixelPoint offset;
    PixelSize canvas;
    double duration_ms = default_frame_ms;
    bool operator==(const SpriteFrame&) const = default;
};

struct SpriteAnimation {
    std::vector<SpriteFrame> frames;  // This is never empty.
    bool loop = true;
    bool ping_pong = false;   // If set, every other pass runs backwards.
    int passes = 1;           // An animation that doesn't loop stops after this many passes.
    double tilt_degrees = 0;  // The tilt is clockwise about the canvas's centre.
};

// What an Aseprite export, a grid, strips and numbered files all become.
struct SpriteSheet {
    std::vector<ImageFile> images;
    std::vector<SpriteFrame> frames;  // This holds each picture once, for previews.
    std::map<std::string, SpriteAnimation, std::less<>> animations;
    std::vector<std::string> warnings;  // These report tags that have no frames.
};

// Reads Aseprite's JSON export, with an animation for each tag. Throws ContentError.
SpriteSheet load_aseprite(const std::filesystem::path& file, ContentFiles& files);

// Returns the frame on show `elapsed_ms` after the start. An animation that doesn't loop holds its last
// frame.
const SpriteFrame& frame_at(const SpriteAnimation& animation, double elapsed_ms);

}  // namespace kickabout
