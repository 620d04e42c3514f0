#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/formats/character.hpp"

// These functions cut frames from images, and find animations that are named by a tag or a folder.
namespace kickabout::characters {

// Returns the animation that a tag or a folder is named after, whatever its case and separators.
std::optional<std::string> animation_called(std::string_view label, CharacterKind kind);

// Returns the cells of an image in reading order. They are added to `sheet` too, as is the image, if it is
// new.
std::vector<SpriteFrame> cut_grid(SpriteSheet& sheet, const ImageFile& image, int columns, int rows);

// Returns a frame for each numbered PNG in the folder, in the order of their numbers, and adds them to
// `sheet`.
std::vector<SpriteFrame> read_frame_folder(SpriteSheet& sheet, const std::filesystem::path& folder,
                                           ContentFiles& files);

// Adds the folders that are named after one of the character's animations, and warns of the rest.
void adopt_frame_folders(Character& character, const std::filesystem::path& parent, ContentFiles& files);

}  // namespace kickabout::characters
