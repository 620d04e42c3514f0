#include "shared/formats/tiled/loading.hpp"

namespace kickabout::tiled {

std::filesystem::path linked_path(MapLoad& load, const Node& node, const char* key) {
    try {
        return load.files.follow(node.file(), node.text(key));
    } catch (const ContentError& error) {
        node.fail(error.what());
    }
}

Document open_linked(MapLoad& load, const Node& node, const char* key) {
    const std::filesystem::path path = linked_path(load, node, key);
    std::string text;
    try {
        text = load.files.read(path);
    } catch (const ContentError& error) {
        node.fail(error.what());
    }
    load.file_bytes.spend(text.size(), node);
    return {path, std::move(text)};
}

std::optional<int> read_image(MapLoad& load, const Node& owner) {
    const Node node = owner.is_json() ? owner : owner.child("image");
    const std::string_view source = node.text(owner.is_json() ? "image" : "source");
    const char* colour_key = owner.is_json() ? "transparentcolor" : "trans";
    const bool is_embedded = !owner.is_json() && node.child("data");
    if (source.empty() && !is_embedded) return std::nullopt;

    const std::string path = node.file().parent_path().string().append("/").append(source);
    const auto [entry, is_new] = load.image_indices.try_emplace({path, std::string(node.text(colour_key))});
    if (!is_new) return entry->second;

    load.images.spend(1, node);
    const std::optional<Rgba> transparent_colour = read_colour(node, colour_key);
    try {
        if (is_embedded) throw ContentError(node.file(), "has an embedded image; save it as a PNG file");
        ImageFile image = load.files.image(load.files.follow(node.file(), source));
        image.transparent_colour = transparent_colour;
        entry->second = append_image(load.map.images, std::move(image));
    } catch (const ContentError& error) {
        load.map.warnings.emplace_back(error.what());
    }
    return entry->second;
}

}  // namespace kickabout::tiled
