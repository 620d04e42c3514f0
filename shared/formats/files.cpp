#include "shared/formats/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <fstream>

#include "shared/system/links.hpp"

namespace kickabout {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_folder_entries = 16384;
constexpr std::size_t max_reference_bytes = 1024;
constexpr std::size_t cost_of_opening = 4096, cost_of_listing = 256;

// Messages quote the file, which may hold anything, and end up in logs and on terminals.
std::string one_line(std::string message) {
    constexpr std::size_t max_length = 1000;
    if (message.size() > max_length) message.replace(max_length, std::string::npos, "...");
    std::replace_if(
        message.begin(), message.end(), [](unsigned char c) { return c < ' '; }, ' ');
    return message;
}

// Tiled, too, removes ".." from the text of a path before it looks at the disk.
fs::path tidy(const fs::path& path) {
    const fs::path normal = (path.is_absolute() ? path : fs::current_path() / path).lexically_normal();
    return normal.has_filename() ? normal : normal.parent_path();
}

bool contains(const fs::path& folder, const fs::path& path) {
    return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

std::string read_start(const fs::path& file, std::size_t count) {
    std::string bytes(count, '\0');
    std::ifstream stream(file, std::ios::binary);
    if (!stream.is_open()) throw ContentError(file, "can't be opened; check its permissions");
    stream.read(bytes.data(), static_cast<std::streamsize>(count));
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
}

// A PNG opens with its signature, then the length and name of the header chunk, which starts with the size.
constexpr std::string_view png_start{"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16};
constexpr std::size_t png_header_bytes = png_start.size() + 8;

int big_endian(std::string_view bytes) {
    std::uint32_t value = 0;
    for (const char byte : bytes) value = value << 8 | static_cast<unsigned char>(byte);
    return static_cast<int>(std::min<std::uint32_t>(value, INT32_MAX));
}

}  // namespace

ContentError::ContentError(const fs::path& file, std::string_view cause)
    : std::runtime_error(one_line(fmt::format("{}: {}", file.string(), cause))) {}

ContentError::ContentError(const fs::path& file, int line, std::string_view cause)
    : std::runtime_error(one_line(fmt::format("{}:{}: {}", file.string(), line, cause))) {}

std::optional<PixelSize> size_of_png(std::string_view start) {
    if (start.size() < png_header_bytes || !start.starts_with(png_start)) return std::nullopt;
    return PixelSize{big_endian(start.substr(png_start.size(), 4)),
                     big_endian(start.substr(png_start.size() + 4, 4))};
}

int append_image(std::vector<ImageFile>& images, ImageFile image) {
    std::int64_t pixels = image.size.width * image.size.height;
    for (const ImageFile& other : images) pixels += other.size.width * other.size.height;
    if (pixels > max_total_image_pixels) {
        throw ContentError(image.path, fmt::format("takes the images over the limit of {} pixels in all",
                                                   max_total_image_pixels));
    }
    images.push_back(std::move(image));
    return static_cast<int>(images.size()) - 1;
}

ContentFiles::ContentFiles(const std::vector<fs::path>& roots) {
    for (const fs::path& root : roots) {
        std::error_code error;
        const fs::path real = fs::canonical(tidy(root), error);
        roots_.push_back(tidy(root));
        if (!error) roots_.push_back(real);
    }
    // Where roots nest, the outer one comes first and so names all the files below it.
    std::sort(roots_.begin(), roots_.end());
}

ContentFiles ContentFiles::unrestricted() {
    ContentFiles files(std::vector<fs::path>{});
    files.restricted_ = false;
    return files;
}

ContentFiles ContentFiles::mirrored(const fs::path& root, std::shared_ptr<const Mirror> mirror,
                                    std::shared_ptr<const RemotePictures> remote) {
    ContentFiles files(std::vector<fs::path>{});
    files.roots_ = {root};
    files.mirror_ = std::move(mirror);
    files.remote_ = std::move(remote);
    return files;
}

void ContentFiles::spend(const fs::path& file, std::size_t cost) const {
    if (!total_cost_) return;
    *total_cost_ += cost;
    if (*total_cost_ <= max_content_cost) return;
    throw ContentError(file, fmt::format("takes the content over the limit of {} MiB once unpacked",
                                         max_content_cost >> 20));
}

std::string ContentFiles::read(const fs::path& file, std::size_t max_bytes) {
    const fs::path real = real_file(file, max_bytes);
    std::error_code error;
    const std::size_t size = fs::file_size(real, error);
    spend(file, size);
    std::string bytes = read_start(real, std::min(size, max_bytes));
    remember(file, real);
    return bytes;
}

ImageFile ContentFiles::image(const fs::path& file) {
    ImageFile image;
    if (remote_ && remote_->contains(real_path(file))) {
        spend(file, cost_of_opening);
        image.path = real_path(file);
        image.remote = remote_->at(image.path);
        image.size = image.remote->size;
    } else {
        image.path = real_file(file, max_content_file_bytes);
        const std::optional<PixelSize> size = size_of_png(read_start(image.path, png_header_bytes));
        if (!size) throw ContentError(file, "is not a PNG image, and PNG is the only format supported");
        image.size = *size;
    }
    const auto [width, height] = image.size;
    if (std::min(width, height) == 0 || std::max(width, height) > max_image_side) {
        throw ContentError(file, fmt::format("is {} x {} pixels, but each side must be from 1 to {}", width,
                                             height, max_image_side));
    }
    remember(file, image.path);
    return image;
}

std::vector<fs::path> ContentFiles::list(const fs::path& folder) const {
    std::vector<fs::path> entries;
    if (mirror_) {
        if (!is_folder(folder)) throw ContentError(folder, "is not a folder");
        const fs::path whole = tidy(folder);
        for (auto file = mirror_->upper_bound(whole); file != mirror_->end() && contains(whole, file->first);
             ++file) {
            spend(folder, cost_of_listing);
            entries.push_back(folder / *file->first.lexically_relative(whole).begin());
        }
        entries.erase(std::unique(entries.begin(), entries.end()), entries.end());
        return entries;
    }
    std::error_code error;
    for (fs::directory_iterator entry(real_path(folder), error), end; entry != end; entry.increment(error)) {
        if (entries.size() == max_folder_entries) {
            throw ContentError(folder, fmt::format("holds more than {} files", max_folder_entries));
        }
        entries.push_back(folder / entry->path().filename());
    }
    if (error) throw ContentError(folder, error.message());
    std::sort(entries.begin(), entries.end());
    return entries;
}

bool ContentFiles::is_folder(const fs::path& path) const {
    std::error_code error;
    if (!mirror_) return fs::is_directory(fs::symlink_status(path, error));
    const auto first_inside = mirror_->upper_bound(tidy(path));
    return first_inside != mirror_->end() && contains(tidy(path), first_inside->first);
}

fs::path ContentFiles::follow(const fs::path& file, std::string_view reference) const {
    if (reference.empty() || reference.size() > max_reference_bytes ||
        reference.find('\0') != std::string_view::npos) {
        throw ContentError(file, "names a file with an empty, overlong or invalid path");
    }
    if (restricted_) {
        const fs::path folder = tidy(file).parent_path().lexically_relative(root_of(file).value_or(""));
        const fs::path below_root = (folder / reference).lexically_normal();
        if (folder.empty() || below_root.is_absolute() || *below_root.begin() == "..") {
            throw ContentError(reference, "must be a relative path that stays inside the content folder");
        }
    }
    return (file.parent_path() / reference).lexically_normal();
}

std::optional<fs::path> ContentFiles::root_of(const fs::path& path) const {
    const fs::path whole = tidy(path);
    for (const fs::path& root : roots_) {
        if (contains(root, whole)) return root;
    }
    return std::nullopt;
}

fs::path ContentFiles::real_path(const fs::path& path) const {
    constexpr std::string_view outside = "is outside the content folders";
    if (restricted_ && !root_of(path)) throw ContentError(path, outside);
    if (mirror_) {
        const auto found = mirror_->find(tidy(path));
        if (found == mirror_->end()) throw ContentError(path, "is not among the server's files");
        return found->second;
    }
    std::error_code error;
    const fs::path whole = tidy(path);
    fs::path real = without_links(whole, error);
    if (error) throw ContentError(path, error.message());
    if (restricted_ && real != whole && !root_of(real)) throw ContentError(path, outside);
    return real;
}

fs::path ContentFiles::real_file(const fs::path& file, std::size_t max_bytes) const {
    spend(file, cost_of_opening);
    fs::path real = real_path(file);
    std::error_code error;
    // Opening a pipe or a device could block for ever.
    if (!fs::is_regular_file(real, error)) throw ContentError(file, "is not a regular file");
    if (fs::file_size(real, error) > max_bytes) {
        throw ContentError(file, fmt::format("is larger than the limit of {} KiB", max_bytes >> 10));
    }
    return real;
}

void ContentFiles::remember(const fs::path& file, const fs::path& real) {
    const std::optional<fs::path> root = root_of(file);
    used_.emplace(root ? tidy(file).lexically_relative(*root) : tidy(file), real);
}

}  // namespace kickabout
