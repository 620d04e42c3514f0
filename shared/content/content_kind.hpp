#pragma once

#include "shared/formats/files.hpp"

namespace kickabout {

enum class ContentKind { map, rules, character, sprite_sheet, other };

// Judges a file by its name and, for JSON and TOML, a look inside. Throws a ContentError if it is too broken
// to tell.
ContentKind kind_of(const std::filesystem::path& path, ContentFiles files);

}  // namespace kickabout
