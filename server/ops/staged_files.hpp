#pragma once

#include <filesystem>
#include <vector>

namespace kickabout {

// Copies that wait on the disk beside their places, so that only renames are left to do. Unless `commit` is
// called, they are removed again, with any folders that were made for them. All throw a std::runtime_error.
class StagedFiles {
public:
    StagedFiles() = default;
    StagedFiles(const StagedFiles&) = delete;
    ~StagedFiles();

    void make_folder(const std::filesystem::path& folder);
    // Returns where to write the file or the folder that is to go to `place`.
    std::filesystem::path draft_for(const std::filesystem::path& place);
    // Copies a file or a folder. Returns the draft.
    std::filesystem::path add(const std::filesystem::path& from, const std::filesystem::path& place);
    // Copies whatever `folder` lacks.
    void add_missing(const std::filesystem::path& from, const std::filesystem::path& folder);

    // Syncs them all, gives those within `home` to its owner, and renames them in the order that they were
    // added. The folders that were made there become private.
    void commit(const std::filesystem::path& home);

private:
    std::vector<std::filesystem::path> places_, folders_made_;
};

}  // namespace kickabout
