#include "shared/formats/aseprite_tags.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>
#include <string>

namespace kickabout {
namespace {

// By default "TITLE NUMBER.aseprite", or "TITLE #TAG NUMBER.aseprite" when tags are exported on their own.
// One frame alone has no number.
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

// Nothing unless every frame is named for a tag.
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

// "Ignore Empty" leaves gaps in the numbers. Nothing unless they are one series that counts from 0.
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

}  // namespace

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

}  // namespace kickabout
