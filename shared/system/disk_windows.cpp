#include <windows.h>

#include "shared/system/disk.hpp"

namespace kickabout {

// NTFS keeps a journal of its folders, so only a file's bytes need asking for.
void sync_to_disk(const std::filesystem::path& path) {
    if (is_directory(path)) return;
    HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                              OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
    const DWORD error = file != INVALID_HANDLE_VALUE && FlushFileBuffers(file) ? 0 : GetLastError();
    if (file != INVALID_HANDLE_VALUE) CloseHandle(file);
    if (error != 0)
        throw std::system_error(static_cast<int>(error), std::system_category(),
                                "cannot write " + path.string());
}

std::unique_ptr<FolderLock> FolderLock::take(const std::filesystem::path& folder) {
    HANDLE file = CreateFileW((folder / "lock").c_str(), GENERIC_READ, 0, nullptr, OPEN_ALWAYS,
                              FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file != INVALID_HANDLE_VALUE)
        return std::unique_ptr<FolderLock>(new FolderLock(reinterpret_cast<std::intptr_t>(file)));
    const DWORD error = GetLastError();
    if (error == ERROR_SHARING_VIOLATION) return nullptr;
    throw std::system_error(static_cast<int>(error), std::system_category(),
                            "cannot lock " + folder.string());
}

FolderLock::~FolderLock() {
    CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

// Windows won't move or remove a folder that has an open file in it.
bool FolderLock::covers(const std::filesystem::path&) const {
    return true;
}

}  // namespace kickabout
