#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "shared/formats/document.hpp"
#include "shared/formats/sprite_sheet.hpp"

namespace kickabout {
namespace {

constexpr int max_aseprite_word = 65535;  // what Aseprite allows for a duration or a repeat count

// The recorded path is often stale, or one on the artist's computer, so look beside the JSON too.
ImageFile find_image(const Node& root, ContentFiles& files) {
    const std::string same_stem = root.file().stem().string() + ".png";
    const std::string_view recorded = root.child("meta").text("image", same_stem);
    const std::string_view file_name = recorded.substr(recorded.find_last_of("/\\") + 1);

    std::string first_error;
    for (const std::string_view candidate : {recorded, file_name, std::string_view(same_stem)}) {
        try {
            return files.image(files.follow(root.file(), candidate));
        } catch (const ContentError& error) {
            if (first_error.empty()) first_error = error.what();
        }
    }
    (root.child("meta") ? root.child("meta") : root).fail(first_error);
}

PixelSize read_size(const Node& node) {
    return {node.required_integer("w", 1, max_image_side), node.required_integer("h", 1, max_image_side)};
}

PixelRect read_rect(const Node& node) {
    const PixelSize size = read_size(node);
    return {node.required_integer("x", -max_image_side, max_image_side),
            node.required_integer("y", -max_image_side, max_image_side), size.width, size.height};
}

SpriteFrame read_frame(const Node& node, PixelSize image) {
    if (!node.child("frame")) node.fail("'frame' is missing");
    if (node.flag("rotated") == true) node.fail("rotated frames are not supported");
    PixelRect source = read_rect(node.child("frame"));
    if (source.x < 0 || source.y < 0 || source.x + source.width > image.width ||
        source.y + source.height > image.height) {
        node.fail(fmt::format("the frame lies outside the {} x {} image", image.width, image.height));
    }

    SpriteFrame frame;
    if (const Node trimmed_node = node.child("spriteSourceSize")) {
        const PixelRect trimmed = read_rect(trimmed_node);
        frame.offset = {trimmed.x, trimmed.y};
        // Inner padding makes the frame larger than its picture, by the same amount on every side.
        const int pad_x = std::max(0, (source.width - trimmed.width) / 2);
        const int pad_y = std::max(0, (source.height - trimmed.height) / 2);
        source = {source.x + pad_x, source.y + pad_y, source.width - 2 * pad_x, source.height - 2 * pad_y};
    }
    frame.source = source;
    const Node canvas = node.child("sourceSize");
    frame.canvas = canvas ? read_size(canvas) : PixelSize{source.width, source.height};
    frame.duration_ms =
        std::max(1.0, node.number("duration", 0, max_aseprite_word).value_or(default_frame_ms));
    return frame;
}

SpriteAnimation read_tag(const Node& tag, const std::vector<SpriteFrame>& frames) {
    const int last = static_cast<int>(frames.size()) - 1;
    const int from = tag.required_integer("from", 0, last);
    const int to = tag.required_integer("to", from, last);
    const std::string_view direction = tag.text("direction", "forward");
    if (direction != "forward" && direction != "reverse" && direction != "pingpong" &&
        direction != "pingpong_reverse") {
        tag.fail(fmt::format("'{}' is not forward, reverse, pingpong or pingpong_reverse", direction));
    }
    const int repeat = tag.integer("repeat", 0, max_aseprite_word).value_or(0);

    SpriteAnimation animation{.frames = {frames.begin() + from, frames.begin() + to + 1},
                              .loop = repeat == 0,
                              .ping_pong = direction.starts_with("pingpong"),
                              .passes = std::max(1, repeat)};
    if (direction.ends_with("reverse")) std::ranges::reverse(animation.frames);
    return animation;
}

}  // namespace

SpriteSheet load_aseprite(const std::filesystem::path& file, ContentFiles& files) {
    const Document document(file, files.read(file));
    const Node root = document.root();
    const std::vector<Node> frames = root.child("frames").children();
    const std::vector<Node> tags = root.child("meta").child("frameTags").children();
    if (frames.empty()) root.fail("is not a sheet exported by Aseprite: it has no frames");
    if (frames.size() > max_sheet_frames || tags.size() > max_sheet_animations) {
        root.fail(
            fmt::format("is over the limit of {} frames or {} tags", max_sheet_frames, max_sheet_animations));
    }

    SpriteSheet sheet{.images = {find_image(root, files)}};
    for (const Node& frame : frames) sheet.frames.push_back(read_frame(frame, sheet.images[0].size));
    // Of two tags with one name, the first wins.
    for (const Node& tag : tags) {
        SpriteAnimation animation = read_tag(tag, sheet.frames);
        files.spend(file, std::span(animation.frames).size_bytes());
        sheet.animations.emplace(tag.text("name"), std::move(animation));
    }
    return sheet;
}

}  // namespace kickabout
