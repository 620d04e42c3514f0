#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "shared/formats/aseprite_tags.hpp"
#include "shared/formats/document.hpp"
#include "shared/formats/spelling.hpp"
#include "shared/formats/sprite_sheet.hpp"

namespace kickabout {
namespace {

constexpr int max_aseprite_word = 65535;  // what Aseprite allows for a duration, a frame or a repeat count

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

TaggedFrames read_tag_ranges(const Node& root, const std::vector<Node>& frames,
                             const std::vector<Node>& tags) {
    std::vector<std::string_view> names;
    names.reserve(frames.size());
    for (const Node& frame : frames) names.push_back(frame.text("filename", frame.name()));
    std::vector<AsepriteTag> ranges;
    ranges.reserve(tags.size());
    for (const Node& tag : tags) {
        const int from = tag.required_integer("from", 0, max_aseprite_word);
        // Aseprite 1.2 ends a tag before its start when it drops all of its frames.
        ranges.push_back({tag.text("name"), from, tag.required_integer("to", from - 1, max_aseprite_word)});
    }
    if (std::optional<TaggedFrames> found =
            find_tagged_frames(names, ranges, root.child("meta").text("version")))
        return std::move(*found);

    const auto outside = std::ranges::max_element(ranges, {}, &AsepriteTag::to);
    const int last = static_cast<int>(frames.size()) - 1;
    tags[outside - ranges.begin()].fail(
        fmt::format("the tag '{}' runs past the exported frames: 'to' must be a number from {} to {}, not "
                    "{}. Export all frames, without \"Ignore Empty\"",
                    outside->name, std::min(outside->from, last), last, outside->to));
}

SpriteAnimation read_tag(const Node& tag, std::vector<SpriteFrame> frames) {
    constexpr std::array<std::string_view, 4> directions{"forward", "reverse", "pingpong",
                                                         "pingpong_reverse"};
    const std::string_view direction = name_spelt(tag.text("direction", "forward"), directions).value_or("");
    if (direction.empty())
        tag.fail(
            fmt::format("'{}' is not forward, reverse, pingpong or pingpong_reverse", tag.text("direction")));
    const int repeat = tag.integer("repeat", 0, max_aseprite_word).value_or(0);

    SpriteAnimation animation{.frames = std::move(frames),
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
    const TaggedFrames tagged = read_tag_ranges(root, frames, tags);
    // Of two tags with one name, the first wins.
    for (std::size_t index = 0; index < tags.size(); ++index) {
        const Node& tag = tags[index];
        std::vector<SpriteFrame> own;
        for (const int frame : tagged.of_tag[index]) own.push_back(sheet.frames[frame]);
        if (own.empty()) {
            const std::string cause =
                fmt::format("no frame of the tag '{}' was exported; export all frames, or remove the tag",
                            tag.text("name"));
            if (!tagged.by_choice) sheet.warnings.emplace_back(ContentError(file, cause).what());
            continue;
        }
        SpriteAnimation animation = read_tag(tag, std::move(own));
        files.spend(file, std::span(animation.frames).size_bytes());
        sheet.animations.emplace(tag.text("name"), std::move(animation));
    }
    return sheet;
}

}  // namespace kickabout
