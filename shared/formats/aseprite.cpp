#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "shared/formats/document.hpp"
#include "shared/formats/spelling.hpp"
#include "shared/formats/sprite_sheet.hpp"

namespace kickabout {
namespace {

// Aseprite counts a tag's range on the sprite's timeline, even when it exports only some of the frames. The
// frames' names are all that tell which those were.

struct AsepriteTag {
    std::string_view name;
    int from = 0, to = 0;
};

struct TaggedFrames {
    std::vector<std::vector<int>> of_tag;  // These index the export. A tag that was left out has none.
    bool by_choice = false;                // If set, the artist picked the tags to export.
};

// By default a frame is named "TITLE NUMBER.aseprite", or "TITLE #TAG NUMBER.aseprite" when tags are exported
// on their own. One frame alone has no number.
struct FrameName {
    std::string_view stem, before_number;
    int number = -1;
    bool is_default = false;
};

FrameName split_frame_name(std::string_view name) {
    const bool has_extension = name.ends_with(".aseprite") || name.ends_with(".ase");
    FrameName parts{.stem = has_extension ? name.substr(0, name.rfind('.')) : name};
    parts.before_number = parts.stem.substr(0, parts.stem.find_last_not_of("0123456789") + 1);
    const std::string_view digits = parts.stem.substr(parts.before_number.size());
    std::from_chars(digits.data(), digits.data() + digits.size(), parts.number);
    parts.is_default = has_extension && parts.before_number.ends_with(' ');
    return parts;
}

int length_of(const AsepriteTag& tag) {
    return tag.to - tag.from + 1;
}

// `places` is where each frame lies on the timeline.
TaggedFrames frames_by_place(const std::vector<int>& places, const std::vector<AsepriteTag>& tags) {
    TaggedFrames found;
    for (const AsepriteTag& tag : tags) {
        std::vector<int>& frames = found.of_tag.emplace_back();
        for (int index = 0; index < std::ssize(places); ++index) {
            if (places[index] >= tag.from && places[index] <= tag.to) frames.push_back(index);
        }
    }
    return found;
}

std::vector<int> places_from(int first, std::size_t count) {
    std::vector<int> places(count);
    std::iota(places.begin(), places.end(), first);
    return places;
}

// Gives nothing unless every frame is named for a tag.
std::optional<TaggedFrames> frames_by_tag_name(const std::vector<FrameName>& names,
                                               const std::vector<AsepriteTag>& tags) {
    TaggedFrames found{.by_choice = true};
    std::vector<bool> claimed(names.size());
    for (const AsepriteTag& tag : tags) {
        const std::string alone = "#" + std::string(tag.name), numbered = alone + ' ';
        std::vector<int>& frames = found.of_tag.emplace_back();
        for (int index = 0; index < std::ssize(names); ++index) {
            const FrameName& name = names[index];
            if (!name.stem.ends_with(alone) && !name.before_number.ends_with(numbered)) continue;
            claimed[index] = true;
            // The numbers start again for another layer, or another tag of the same name.
            if (frames.empty() || (frames.back() == index - 1 && name.number > names[index - 1].number))
                frames.push_back(index);
        }
    }
    if (std::ranges::count(claimed, false) > 0) return std::nullopt;
    return found;
}

// "Ignore Empty" leaves gaps in the numbers. Gives nothing unless they are one series that counts from 0.
std::optional<std::vector<int>> numbered_places(const std::vector<FrameName>& names) {
    const FrameName& first = names.front();
    if (first.number != 0 && !first.is_default) return std::nullopt;
    std::vector<int> places;
    for (const FrameName& name : names) {
        if (name.before_number != first.before_number || name.number <= (places.empty() ? -1 : places.back()))
            return std::nullopt;
        places.push_back(name.number);
    }
    return places;
}

// Gives nothing if some tag lies outside the export, and the names don't say why.
std::optional<TaggedFrames> find_tagged_frames(const std::vector<std::string_view>& frame_names,
                                               const std::vector<AsepriteTag>& tags,
                                               std::string_view aseprite_version) {
    if (tags.empty()) return TaggedFrames{};
    std::vector<FrameName> names(frame_names.size());
    std::ranges::transform(frame_names, names.begin(), split_frame_name);
    const int count = static_cast<int>(names.size());
    const int last_tagged = std::ranges::max(tags, {}, &AsepriteTag::to).to;
    const bool tags_fit = last_tagged < count;

    if (std::optional<TaggedFrames> named = frames_by_tag_name(names, tags)) {
        const auto is_whole = [](const std::vector<int>& frames, const AsepriteTag& tag) {
            return std::ssize(frames) == length_of(tag);
        };
        if (!tags_fit || std::ranges::equal(named->of_tag, tags, is_whole)) return named;
    }

    const std::vector<int> in_order = places_from(0, names.size());
    const std::optional<std::vector<int>> places = numbered_places(names);
    if (tags_fit) {
        // Aseprite 1.2 moved the tags itself when it dropped a frame.
        const bool already_moved = aseprite_version.starts_with("1.2.");
        const bool counts_from_one = places == places_from(1, names.size()) && last_tagged == count - 1;
        return frames_by_place(places && !already_moved && !counts_from_one ? *places : in_order, tags);
    }
    if (!places) return std::nullopt;

    // With no gaps, either the last frames were empty, or this is one tag under names that don't say which.
    if (*places == in_order && std::ranges::count(tags, count, length_of) > 0) {
        if (tags.size() > 1) return std::nullopt;
        return TaggedFrames{{in_order}};
    }
    return frames_by_place(*places, tags);
}

// Aseprite allows no more than this for a duration, a frame or a repeat count.
constexpr int max_aseprite_word = 65535;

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
