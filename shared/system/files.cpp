#include "shared/system/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <fstream>
#include <random>
#include <tuple>
#include <vector>

#include "shared/system/folders.hpp"

namespace kickabout {
namespace fs = std::filesystem;
namespace {

void write_by_draft(const fs::path& file, std::string_view bytes, Readers readers, const auto& put_in_place) {
    // Two copies of the game may be writing the same file.
    const fs::path draft = fs::path(file) += fmt::format(".{:08x}.part", std::random_device{}());
    std::error_code error;
    make_folders_above(file, error);
    std::ofstream stream(draft, std::ios::binary);
    if (stream && readers == Readers::owner)
        fs::permissions(draft, fs::perms::owner_read | fs::perms::owner_write, error);
    stream << bytes;
    stream.close();
    if (stream) {
        put_in_place(draft, error);
    } else if (!error) {
        error = {errno, std::generic_category()};
    }
    std::error_code ignored;
    fs::remove(draft, ignored);
    if (error) throw std::runtime_error(fmt::format("cannot write {}: {}", file.string(), error.message()));
    make_lasting(file);
}

}  // namespace

void make_folders_above(const fs::path& file, std::error_code& error) {
    const fs::path folder = file.parent_path();
    error.clear();
    if (!folder.has_relative_path() || fs::is_directory(folder, error)) return;
    make_folders_above(folder, error);
    if (!error && fs::create_directory(folder, error)) make_private(folder);
}

void make_private(const fs::path& folder) {
    std::error_code ignored;
    fs::permissions(folder, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove, ignored);
}

void write_whole_file(const fs::path& file, std::string_view bytes, Readers readers) {
    write_by_draft(file, bytes, readers,
                   [&](const fs::path& draft, std::error_code& error) { fs::rename(draft, file, error); });
}

void write_new_file(const fs::path& file, std::string_view bytes, Readers readers) {
    write_by_draft(file, bytes, readers, [&](const fs::path& draft, std::error_code& error) {
        // Unlike renaming, linking never replaces a file, but not every file system has links.
        fs::create_hard_link(draft, file, error);
        if (!fs::exists(file, error)) fs::rename(draft, file, error);
    });
}

fs::path unused_name(const fs::path& path) {
    for (int number = 1;; ++number) {
        if (fs::path name = fs::path(path) += fmt::format("-{}", number); !exists(name)) return name;
    }
}

void trim_folder(const fs::path& folder, std::uintmax_t max_bytes) {
    constexpr std::uintmax_t block_bytes = 4096;
    std::vector<std::tuple<fs::file_time_type, std::uintmax_t, fs::path>> files;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        const std::uintmax_t size = entry.file_size(error);
        if (!error) files.emplace_back(entry.last_write_time(error), size, entry.path());
    }
    std::ranges::sort(files, std::greater{});
    std::uintmax_t total = 0;
    for (const auto& [time, size, path] : files) {
        total += std::max(size, block_bytes);
        if (total > max_bytes) fs::remove(path, error);
    }
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    if (!path_.empty()) fs::remove_all(path_, ignored);
}

const fs::path& TemporaryFolder::path() {
    if (!path_.empty()) return path_;
    std::random_device random;
    const fs::path folder =
        fs::temp_directory_path() / fmt::format("kickabout-{:08x}{:08x}", random(), random());
    if (!fs::create_directory(folder)) throw std::runtime_error(folder.string() + " is already in use");
    fs::permissions(folder, fs::perms::owner_all);
    return path_ = folder;
}

}  // namespace kickabout
