#pragma once

#include <filesystem>
#include <string_view>

namespace kickabout {

enum class Readers { anyone, owner };

// Makes the folders above a file. Those that were missing are private to this user.
void make_folders_above(const std::filesystem::path& file, std::error_code& error);

// Takes a folder that is already there away from other users, if it can.
void make_private(const std::filesystem::path& folder);

// Readers see the old file or the whole new one, never a part. Makes the folders above it.
// Throws a std::runtime_error that names the file and the cause.
void write_whole_file(const std::filesystem::path& file, std::string_view bytes,
                      Readers readers = Readers::anyone);

// Works like `write_whole_file`, but a file that is already there stays, even one that has only just come.
void write_new_file(const std::filesystem::path& file, std::string_view bytes, Readers readers);

// Gives the first of PATH-1, PATH-2 and so on at which there is nothing.
std::filesystem::path unused_name(const std::filesystem::path& path);

// Removes the oldest files in `folder` until the rest come to at most `max_bytes`. The smallest file
// counts as the 4 KiB that it takes on a disk.
void trim_folder(const std::filesystem::path& folder, std::uintmax_t max_bytes);

// A folder that is private to this user. It is made when first asked for, and removed with its contents at
// the end.
class TemporaryFolder {
public:
    TemporaryFolder() = default;
    TemporaryFolder(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    // Throws a std::runtime_error if it can't be made.
    const std::filesystem::path& path();

private:
    std::filesystem::path path_;
};

}  // namespace kickabout
