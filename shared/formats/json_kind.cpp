#include "shared/formats/json_kind.hpp"

#include "shared/formats/document.hpp"

namespace kickabout {

JsonKind json_kind(const std::filesystem::path& file, ContentFiles& files) {
    const Document document(file, files.read(file));
    if (document.root().child("frames")) return JsonKind::aseprite;
    return document.root().child("layers") ? JsonKind::tiled_map : JsonKind::other;
}

}  // namespace kickabout
