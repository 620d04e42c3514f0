#include "shared/formats/characters/animations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "shared/formats/characters/art.hpp"
#include "shared/formats/characters/names.hpp"

namespace kickabout::characters {
namespace {

constexpr int max_ticks_per_frame = 3600;
constexpr double ms_per_tick = 1000.0 / 60;

// A walker's sheet that is laid out like this needs no [animations].
constexpr std::array walk_rows{SpriteDirection::down, SpriteDirection::up, SpriteDirection::left,
                               SpriteDirection::right};
constexpr std::array walk_columns{0, 1, 0, 2};
constexpr int walk_ticks_per_frame = 15;

AnimationKeys read_animation_keys(const std::string& name, const TomlTable& table) {
    return {.name = name,
            .table = table,
            .first = table.integer("first", 0, max_sheet_frames),
            .row = table.integer("row", 0, max_sheet_frames),
            .column = table.integer("column", 0, max_sheet_frames),
            .frames = table.integer("frames", 1, max_sheet_frames),
            .columns = table.integers("columns", 0, max_sheet_frames),
            .strip = table.string("strip"),
            .folder = table.string("folder"),
            .tag = table.string("tag"),
            .ticks_per_frame = table.integer("ticks-per-frame", 1, max_ticks_per_frame),
            .loop = table.boolean("loop"),
            .tilt = table.number("tilt", -180, 180)};
}

void reject_conflicts(const AnimationKeys& keys) {
    std::string_view source;
    for (const auto& [key, given] : {std::pair{"first", keys.first.has_value()},
                                     {"row", keys.row.has_value()},
                                     {"strip", keys.strip.has_value()},
                                     {"folder", keys.folder.has_value()},
                                     {"tag", keys.tag.has_value()}}) {
        if (given && !source.empty()) keys.table.fail(key, fmt::format("can't be used with '{}'", source));
        if (given) source = key;
    }
    if (keys.column && !keys.row) keys.table.fail("column", "needs a 'row'");
    if (keys.columns && (!keys.row || keys.column || keys.frames)) {
        keys.table.fail("columns", "needs a 'row', and takes the place of 'column' and 'frames'");
    }
    if (keys.frames && !keys.first && !keys.row && !keys.strip) {
        keys.table.fail("frames", "needs a 'first', a 'row' or a 'strip'");
    }
}

void set_ticks_per_frame(SpriteAnimation& animation, std::optional<int> ticks) {
    if (!ticks) return;
    for (SpriteFrame& frame : animation.frames) frame.duration_ms = *ticks * ms_per_tick;
}

class ArtLoader {
public:
    ArtLoader(const ArtKeys& keys, const std::filesystem::path& file, ContentFiles& files,
              Character& character)
        : keys_(keys), file_(file), files_(files), character_(character), sprites_(character.sprites) {}

    void load() {
        load_main_sheet();
        files_.spend(file_, 2 * std::span(cells_).size_bytes());  // The cells may become an animation too.
        add_implied_animations();
        for (auto& [name, animation] : sprites_.animations)
            set_ticks_per_frame(animation, keys_.ticks_per_frame);
        for (const AnimationKeys& entry : keys_.animations) add_animation(entry);
        if (keys_.away_sheet) load_away_sheet(*keys_.away_sheet);
    }

private:
    // Calls `use` with the path that a key names, and blames the key's line if that fails.
    template <class Use>
    auto with_path(const TomlTable& table, std::string_view key, const std::string& reference, Use use) {
        try {
            return use(files_.follow(file_, reference));
        } catch (const ContentError& error) {
            table.fail(key, fmt::format("can't be used: {}", error.what()));
        }
    }

    void load_main_sheet() {
        const TomlTable& table = keys_.table;
        if (keys_.sheet && keys_.aseprite) table.fail("aseprite", "can't be used with 'sheet'");
        if (!keys_.sheet && (keys_.columns || keys_.rows)) table.fail("sheet", "is missing");
        if (keys_.sheet) {
            cells_ = with_path(table, "sheet", *keys_.sheet, [&](const auto& path) {
                return cut_grid(sprites_, files_.image(path), columns_, rows_);
            });
        } else if (keys_.aseprite) {
            sprites_ = with_path(table, "aseprite", *keys_.aseprite,
                                 [&](const auto& path) { return load_aseprite(path, files_); });
            cells_ = sprites_.frames;
            tags_.swap(sprites_.animations);
            character_.warnings = sprites_.warnings;
        }
    }

    void add_implied_animations() {
        for (const auto& [tag, animation] : tags_) {
            if (const auto name = animation_called(tag, character_.kind)) {
                sprites_.animations.emplace(*name, animation);
            } else if (std::ranges::count(keys_.animations, tag, &AnimationKeys::tag) == 0) {
                const std::string cause = fmt::format("the tag '{}' is named after no animation", tag);
                character_.warnings.emplace_back(ContentError(file_, cause).what());
            }
        }
        if (!keys_.animations.empty()) return;

        if (character_.kind == CharacterKind::walker && rows_ == std::ssize(walk_rows) && columns_ >= 3) {
            add_standard_walk();
        } else if (cells_.empty()) {
            adopt_frame_folders(character_, file_.parent_path(), files_);
        } else if (tags_.empty() && (keys_.aseprite || rows_ == 1)) {
            sprites_.animations["idle"].frames = cells_;
        }
    }

    void add_standard_walk() {
        for (std::size_t row = 0; row < walk_rows.size(); ++row) {
            SpriteAnimation& walk = sprites_.animations[variant_name("walk", walk_rows[row])];
            for (const int column : walk_columns) walk.frames.push_back(cells_[row * columns_ + column]);
            set_ticks_per_frame(walk, walk_ticks_per_frame);
        }
    }

    void add_animation(const AnimationKeys& entry) {
        reject_conflicts(entry);
        SpriteAnimation animation = find_source(entry);
        files_.spend(file_, std::span(animation.frames).size_bytes());
        set_ticks_per_frame(animation, entry.ticks_per_frame ? entry.ticks_per_frame : keys_.ticks_per_frame);
        animation.loop = entry.loop.value_or(animation.loop);
        animation.tilt_degrees = entry.tilt.value_or(0);
        sprites_.animations[entry.name] = std::move(animation);
    }

    SpriteAnimation find_source(const AnimationKeys& entry) {
        if (entry.first) return {run_of_cells(entry, *entry.first)};
        if (entry.row) return {row_of_cells(entry, *entry.row)};
        if (entry.strip) {
            const int count = entry.table.required_integer("frames", 1, max_sheet_frames);
            return {with_path(entry.table, "strip", *entry.strip, [&](const auto& path) {
                return cut_grid(sprites_, files_.image(path), count, 1);
            })};
        }
        if (entry.folder) {
            return {with_path(entry.table, "folder", *entry.folder,
                              [&](const auto& path) { return read_frame_folder(sprites_, path, files_); })};
        }
        if (entry.tag) {
            if (!tags_.contains(*entry.tag)) entry.table.fail("tag", "is not a tag of the 'aseprite' file");
            return tags_.at(*entry.tag);
        }
        // An entry with no source of its own adjusts the tag of the same name.
        if (!sprites_.animations.contains(entry.name)) {
            entry.table.fail("first", "is missing; give that, a 'row', a 'strip', a 'folder' or a 'tag'");
        }
        return sprites_.animations.at(entry.name);
    }

    std::vector<SpriteFrame> run_of_cells(const AnimationKeys& entry, int first) const {
        if (cells_.empty()) entry.table.fail("first", "needs a 'sheet'");
        const int end = first + entry.frames.value_or(1);
        if (end > std::ssize(cells_)) fail_outside(entry, "first", "cell", end - 1, std::ssize(cells_));
        return {cells_.begin() + first, cells_.begin() + end};
    }

    std::vector<SpriteFrame> row_of_cells(const AnimationKeys& entry, int row) const {
        if (!keys_.sheet) entry.table.fail("row", "needs a 'sheet'");
        if (row >= rows_) fail_outside(entry, "row", "row", row, rows_);

        std::vector<int> columns = entry.columns.value_or(std::vector<int>{});
        if (!entry.columns) {
            const int first = entry.column.value_or(0);
            const int count = entry.frames.value_or(std::max(1, columns_ - first));
            for (int step = 0; step < count; ++step) columns.push_back(first + step);
        }
        if (columns.empty() || columns.size() > max_sheet_frames) {
            entry.table.fail("columns", fmt::format("must list 1 to {} columns", max_sheet_frames));
        }

        const char* key = entry.columns ? "columns" : entry.frames ? "frames" : "column";
        std::vector<SpriteFrame> frames;
        for (const int column : columns) {
            if (column >= columns_) fail_outside(entry, key, "column", column, columns_);
            frames.push_back(cells_[row * columns_ + column]);
        }
        return frames;
    }

    [[noreturn]] static void fail_outside(const AnimationKeys& entry, std::string_view key,
                                          std::string_view unit, int wanted, std::ptrdiff_t count) {
        entry.table.fail(
            key, fmt::format("points outside the sheet: it needs {0} {1}, but the {0}s are 0 to {2}", unit,
                             wanted, count - 1));
    }

    void load_away_sheet(const std::string& reference) {
        const TomlTable& table = keys_.table;
        if (cells_.empty()) table.fail("away-sheet", "needs a 'sheet' or an 'aseprite' file");
        const ImageFile away =
            with_path(table, "away-sheet", reference, [&](const auto& path) { return files_.image(path); });
        if (const PixelSize home = sprites_.images.front().size; away.size != home) {
            table.fail("away-sheet",
                       fmt::format("must be {} x {} pixels, like the sheet", home.width, home.height));
        }
        character_.away_images = sprites_.images;
        character_.away_images.front() = away;
    }

    const ArtKeys& keys_;
    const std::filesystem::path& file_;
    ContentFiles& files_;
    Character& character_;
    SpriteSheet& sprites_;
    const int columns_ = keys_.columns.value_or(1), rows_ = keys_.rows.value_or(1);
    std::vector<SpriteFrame> cells_;  // These come from the grid or the Aseprite file.
    decltype(SpriteSheet::animations) tags_;
};

}  // namespace

ArtKeys read_art_keys(const TomlTable& table, CharacterKind kind) {
    ArtKeys keys{.table = table,
                 .sheet = table.string("sheet"),
                 .away_sheet = table.string("away-sheet"),
                 .aseprite = table.string("aseprite"),
                 .columns = table.integer("columns", 1, max_sheet_frames),
                 .rows = table.integer("rows", 1, max_sheet_frames),
                 .ticks_per_frame = table.integer("ticks-per-frame", 1, max_ticks_per_frame)};
    if (const std::optional<TomlTable> animations = table.table("animations")) {
        for (const std::string& name : animation_names(kind)) {
            if (const auto entry = animations->table(name))
                keys.animations.push_back(read_animation_keys(name, *entry));
        }
    }
    return keys;
}

void load_art(const ArtKeys& keys, const std::filesystem::path& file, ContentFiles& files,
              Character& character) {
    ArtLoader(keys, file, files, character).load();
}

}  // namespace kickabout::characters
