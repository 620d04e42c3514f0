#include "server/ops/staged_files.hpp"

#include "server/ops/backup.hpp"
#include "shared/system/disk.hpp"
#include "shared/system/files.hpp"
#include "shared/system/platform.hpp"

namespace kickabout {
namespace {

std::filesystem::path draft_of(std::filesystem::path place) {
    return place += ".restoring";
}

}  // namespace

StagedFiles::~StagedFiles() {
    std::error_code ignored;
    for (const std::filesystem::path& place : places_) remove_all(draft_of(place), ignored);
    for (; !folders_made_.empty(); folders_made_.pop_back()) remove(folders_made_.back(), ignored);
}

void StagedFiles::make_folder(const std::filesystem::path& folder) {
    if (exists(folder)) return;
    make_folder(folder.parent_path());
    if (create_directory(folder)) folders_made_.push_back(folder);
}

std::filesystem::path StagedFiles::draft_for(const std::filesystem::path& place) {
    const std::filesystem::path whole = absolute(place.has_filename() ? place : place.parent_path());
    make_folder(whole.parent_path());
    places_.push_back(whole);
    remove_all(draft_of(whole));  // from a restore that was killed
    return draft_of(whole);
}

std::filesystem::path StagedFiles::add(const std::filesystem::path& from,
                                       const std::filesystem::path& place) {
    std::filesystem::path draft = draft_for(place);
    is_directory(from) ? copy_tree(from, draft) : copy_with_its_time(from, draft);
    return draft;
}

void StagedFiles::add_missing(const std::filesystem::path& from, const std::filesystem::path& folder) {
    if (!exists(folder)) {
        add(from, folder);
    } else if (is_directory(from)) {
        for (const auto& entry : std::filesystem::directory_iterator(from))
            add_missing(entry.path(), folder / entry.path().filename());
    }
}

void StagedFiles::commit(const std::filesystem::path& home) {
    const auto settle = [&](const std::filesystem::path& path) {
        if (lies_within(path, home)) give_to_owner_of(home, path);
        sync_to_disk(path);
    };
    for (const std::filesystem::path& folder : folders_made_) {
        if (lies_within(folder, home)) make_private(folder);
        settle(folder);
    }
    for (const std::filesystem::path& place : places_) {
        settle(draft_of(place));
        if (!is_directory(draft_of(place))) continue;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(draft_of(place)))
            settle(entry.path());
    }
    for (const std::filesystem::path& place : places_) {
        rename(draft_of(place), place);
        sync_to_disk(place.parent_path());
    }
    places_.clear();
    folders_made_.clear();
}

}  // namespace kickabout
