#include "shared/formats/characters/art.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "shared/formats/characters/names.hpp"
#include "shared/formats/spelling.hpp"

namespace kickabout::characters {
namespace {

namespace fs = std::filesystem;

// macOS leaves hidden files such as "._Idle_000.png" in archives.
bool is_hidden(const fs::path& path) {
    return path.filename().string().starts_with('.');
}

// Returns the digits that end the name of a PNG file, if any.
std::string frame_number(const fs::path& file) {
    if (is_hidden(file) || folded_name(file.extension().string()) != ".png") return "";
    const std::string stem = file.stem().string();
    return stem.substr(stem.find_last_not_of("0123456789") + 1);
}

// Orders numbers of any length, padded or not.
std::tuple<std::size_t, std::string> frame_order(const fs::path& file) {
    std::string digits = frame_number(file);
    digits.erase(0, digits.find_first_not_of('0'));
    return {digits.size(), digits};
}

}  // namespace

std::optional<std::string> animation_called(std::string_view label, CharacterKind kind) {
    for (const std::string& name : animation_names(kind)) {
        if (folded_name(name) == folded_name(label)) return name;
    }
    return std::nullopt;
}

std::vector<SpriteFrame> cut_grid(SpriteSheet& sheet, const ImageFile& image, int columns, int rows) {
    if (image.size.width % columns != 0 || image.size.height % rows != 0) {
        throw ContentError(image.path, fmt::format("{} x {} pixels can't be cut into {} x {} equal cells",
                                                   image.size.width, image.size.height, columns, rows));
    }
    const auto known = std::ranges::find(sheet.images, image.path, &ImageFile::path);
    const bool is_new = known == sheet.images.end();
    if (is_new && std::ssize(sheet.frames) + columns * rows > max_sheet_frames) {
        throw ContentError(image.path, fmt::format("takes the character over {} frames", max_sheet_frames));
    }
    const int index =
        is_new ? append_image(sheet.images, image) : static_cast<int>(known - sheet.images.begin());

    const int width = image.size.width / columns, height = image.size.height / rows;
    std::vector<SpriteFrame> cells(columns * rows);
    for (int cell = 0; cell < columns * rows; ++cell) {
        cells[cell] = {.image = index,
                       .source = {cell % columns * width, cell / columns * height, width, height},
                       .canvas = {width, height}};
    }
    if (is_new) sheet.frames.insert(sheet.frames.end(), cells.begin(), cells.end());
    return cells;
}

std::vector<SpriteFrame> read_frame_folder(SpriteSheet& sheet, const fs::path& folder, ContentFiles& files) {
    std::vector<fs::path> pictures = files.list(folder);
    std::erase_if(pictures, [](const fs::path& file) { return frame_number(file).empty(); });
    if (pictures.empty() || pictures.size() > max_sheet_frames) {
        throw ContentError(folder, fmt::format("must hold 1 to {} numbered PNG files, such as Idle_000.png",
                                               max_sheet_frames));
    }
    std::ranges::stable_sort(pictures, {}, frame_order);

    std::vector<SpriteFrame> frames;
    frames.reserve(pictures.size());
    for (const fs::path& file : pictures) frames.push_back(cut_grid(sheet, files.image(file), 1, 1).front());
    return frames;
}

void adopt_frame_folders(Character& character, const fs::path& parent, ContentFiles& files) {
    for (const fs::path& folder : files.list(parent)) {
        if (is_hidden(folder) || !files.is_folder(folder)) continue;
        if (const auto name = animation_called(folder.filename().string(), character.kind)) {
            character.sprites.animations[*name].frames = read_frame_folder(character.sprites, folder, files);
        } else {
            character.warnings.emplace_back(ContentError(folder, "is named after no animation").what());
        }
    }
}

}  // namespace kickabout::characters
