#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "shared/formats/pixels.hpp"

namespace kickabout {

inline constexpr std::size_t max_content_file_bytes = std::size_t{64} << 20;
inline constexpr int max_image_side = 8192;
inline constexpr std::int64_t max_total_image_pixels = 1 << 27;  // of one map or character: 512 MiB decoded
inline constexpr std::size_t max_content_cost = std::size_t{512} << 20;  // see ContentFiles::spend
inline constexpr int max_content_nesting = 64;  // of XML elements, JSON values and TOML tables

// What every reader throws. what() is one line: "FILE:LINE: cause", or "FILE: cause".
class ContentError : public std::runtime_error {
public:
    ContentError(const std::filesystem::path& file, std::string_view cause);
    ContentError(const std::filesystem::path& file, int line, std::string_view cause);
};

// A picture that a server has. It is fetched only once someone wants to show it.
struct RemotePicture {
    PixelSize size;
    bool wanted = false;
    std::optional<std::filesystem::path> copy;  // once it is here; empty if it could not be kept

    const std::optional<std::filesystem::path>& ask() {
        wanted = true;
        return copy;
    }
};
// By the path that stands for each in a mirror.
using RemotePictures = std::map<std::filesystem::path, std::shared_ptr<RemotePicture>>;

// From the first bytes of a file. Nothing if it is not a PNG.
std::optional<PixelSize> size_of_png(std::string_view start);

// A PNG that has been measured but not decoded.
struct ImageFile {
    std::filesystem::path path;
    PixelSize size;
    std::optional<Rgba> transparent_colour;  // pixels of this colour are not drawn
    std::shared_ptr<RemotePicture> remote;   // in place of a file at `path`
};

// Returns the image's index. Throws if the list would pass max_total_image_pixels.
int append_image(std::vector<ImageFile>& images, ImageFile image);

// The readers' only way to the disk. It keeps them inside the content folders, and lists what they used.
// Make one for each map or character whose list is wanted.
class ContentFiles {
public:
    explicit ContentFiles(const std::vector<std::filesystem::path>& roots);
    static ContentFiles unrestricted();

    // A folder that is not on the disk. Each file in it, named by a path from "/", really is somewhere else.
    using Mirror = std::map<std::filesystem::path, std::filesystem::path>;
    static ContentFiles mirrored(const std::filesystem::path& root, std::shared_ptr<const Mirror> mirror,
                                 std::shared_ptr<const RemotePictures> remote = {});

    // A few bytes can describe a huge map, and a server may offer thousands. So reading has a cost, roughly
    // the bytes that it goes through or makes, and all that share a total stop at max_content_cost.
    void count_cost_in(std::shared_ptr<std::size_t> total) { total_cost_ = std::move(total); }
    void spend(const std::filesystem::path& file, std::size_t cost) const;

    std::string read(const std::filesystem::path& file, std::size_t max_bytes = max_content_file_bytes);
    ImageFile image(const std::filesystem::path& file);

    // The files and folders directly inside `folder`, sorted by name.
    std::vector<std::filesystem::path> list(const std::filesystem::path& folder) const;
    // A link to a folder is not one, so that a walk through the folders always ends.
    bool is_folder(const std::filesystem::path& path) const;

    // Where `reference`, written inside `file`, leads. With roots, it must be relative and stay under the
    // root that holds `file`: anything else would not be found in a client's copy.
    std::filesystem::path follow(const std::filesystem::path& file, std::string_view reference) const;

    // Every file read or measured so far: its path below its root, to the place where it really is.
    // Copies laid out under the same relative paths load alike. With no roots, both paths are absolute.
    const std::map<std::filesystem::path, std::filesystem::path>& used() const { return used_; }

private:
    std::optional<std::filesystem::path> root_of(const std::filesystem::path& path) const;
    std::filesystem::path real_path(const std::filesystem::path& path) const;
    std::filesystem::path real_file(const std::filesystem::path& file, std::size_t max_bytes) const;
    void remember(const std::filesystem::path& file, const std::filesystem::path& real);

    bool restricted_ = true;
    std::shared_ptr<const Mirror> mirror_;
    std::shared_ptr<const RemotePictures> remote_;
    std::shared_ptr<std::size_t> total_cost_;
    std::vector<std::filesystem::path> roots_;  // each as given, and with its symlinks resolved
    std::map<std::filesystem::path, std::filesystem::path> used_;
};

}  // namespace kickabout
