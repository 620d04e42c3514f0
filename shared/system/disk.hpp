#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

// This is what a server needs of the disk beyond std::filesystem. The browser build lacks it.
namespace kickabout {

// Returns once a file's bytes, or a folder's list of names, would survive a power cut. Throws a
// std::system_error.
void sync_to_disk(const std::filesystem::path& path);

// Keeps a folder for one process. The system lets go of it however that process ends.
class FolderLock {
public:
    // Gives null if someone else has the lock. Throws a system_error if it can't be asked for.
    static std::unique_ptr<FolderLock> take(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    ~FolderLock();

    // Returns false once the folder that was locked has been removed, or is no longer at that path.
    bool covers(const std::filesystem::path& folder) const;

private:
    explicit FolderLock(std::intptr_t handle) : handle_(handle) {}

    std::intptr_t handle_;
};

}  // namespace kickabout
