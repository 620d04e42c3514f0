#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "shared/system/disk.hpp"

namespace kickabout {

void sync_to_disk(const std::filesystem::path& path) {
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    // Some file systems have no such call for a folder.
    const int error = file >= 0 && (fsync(file) == 0 || errno == EINVAL) ? 0 : errno;
    if (file >= 0) close(file);
    if (error != 0) throw std::system_error(error, std::generic_category(), "cannot write " + path.string());
}

// The lock is on the folder itself, so it needs no room on the disk, and has no file to be removed.
std::unique_ptr<FolderLock> FolderLock::take(const std::filesystem::path& folder) {
    const int handle = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (handle >= 0 && flock(handle, LOCK_EX | LOCK_NB) == 0)
        return std::unique_ptr<FolderLock>(new FolderLock(handle));
    const int error = errno;
    if (handle >= 0) close(handle);
    if (error == EWOULDBLOCK) return nullptr;
    throw std::system_error(error, std::generic_category(), "cannot lock " + folder.string());
}

FolderLock::~FolderLock() {
    close(static_cast<int>(handle_));
}

bool FolderLock::covers(const std::filesystem::path& folder) const {
    struct stat locked {};
    struct stat found {};
    return fstat(static_cast<int>(handle_), &locked) == 0 && stat(folder.c_str(), &found) == 0 &&
           locked.st_dev == found.st_dev && locked.st_ino == found.st_ino;
}

}  // namespace kickabout
