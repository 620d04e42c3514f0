#pragma once

#include <optional>
#include <string_view>
#include <vector>

// Private to this library. Aseprite counts a tag's range on the sprite's timeline, even when it exports
// only some of the frames. The frames' names are all that tell which those were.
namespace kickabout {

struct AsepriteTag {
    std::string_view name;
    int from = 0, to = 0;
};

struct TaggedFrames {
    std::vector<std::vector<int>> of_tag;  // indices into the export; none for a tag that was left out
    bool by_choice = false;                // the artist picked the tags to export
};

// Nothing if some tag lies outside the export, and the names don't say why.
std::optional<TaggedFrames> find_tagged_frames(const std::vector<std::string_view>& frame_names,
                                               const std::vector<AsepriteTag>& tags,
                                               std::string_view aseprite_version);

}  // namespace kickabout
