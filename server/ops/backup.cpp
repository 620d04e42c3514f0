#include "server/ops/backup.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

#include "server/ops/store/database.hpp"
#include "shared/system/platform.hpp"

namespace kickabout {
namespace {

namespace fs = std::filesystem;

bool lies_within(const fs::path& path, const fs::path& folder) {
    const fs::path relative =
        weakly_canonical(absolute(path)).lexically_relative(weakly_canonical(absolute(folder)));
    return !relative.empty() && *relative.begin() != "..";
}

// Leaves what is already there. A file that goes meanwhile, as an old replay may, is no fault.
void copy_tree(const fs::path& from, const fs::path& to) {
    create_directories(to);
    for (const fs::directory_entry& entry : fs::directory_iterator(from)) {
        const fs::path copy = to / entry.path().filename();
        std::error_code error;
        if (entry.is_directory() && !entry.is_symlink()) {
            copy_tree(entry, copy);
        } else if (entry.is_regular_file() && !exists(copy) && copy_file(entry, copy, error)) {
            last_write_time(copy, entry.last_write_time(error), error);
        }
        if (error && exists(entry.path()))
            throw fs::filesystem_error("cannot copy", entry.path(), copy, error);
    }
}

std::vector<std::string> copy_everything(const ServerFiles& files, const fs::path& folder) {
    std::vector<std::string> copied;
    const auto copy = [&](const fs::path& from, const char* name) {
        if (from.empty() || !exists(from)) return;
        is_directory(from) ? copy_tree(from, folder / name) : void(copy_file(from, folder / name));
        copied.emplace_back(name);
    };
    for (const char* name : {"server.key", "admin-token", "replays"}) copy(files.data_dir / name, name);
    // Again, for any that a match came to need meanwhile.
    if (exists(files.data_dir / "replays/art"))
        copy_tree(files.data_dir / "replays/art", folder / "replays/art");
    copy(files.config, config_in_a_backup);
    copy(files.content, "content");
    if (exists(files.data_dir / "kickabout.db")) {
        copy_database(files.data_dir / "kickabout.db", folder / "kickabout.db");
        copied.emplace_back("kickabout.db");
    }
    return copied;
}

}  // namespace

std::string back_up(const ServerFiles& files, const fs::path& folder) {
    if (!exists(files.data_dir / "server.key"))
        throw std::runtime_error(fmt::format(
            "no server keeps its data in {}; give the --data-dir, --config or --port that it is started with",
            files.data_dir.string()));
    if (exists(folder) && !(is_directory(folder) && fs::is_empty(folder)))
        throw std::runtime_error(fmt::format("{} is not an empty folder; name a new one", folder.string()));
    if (lies_within(folder, files.data_dir / "replays") ||
        (!files.content.empty() && lies_within(folder, files.content)))
        throw std::runtime_error(
            fmt::format("{} is inside a folder that a backup copies; name another", folder.string()));
    create_directories(folder);
    try {
        permissions(folder, fs::perms::owner_all);
        return fmt::format("backed up to {}: {}", absolute(folder).string(),
                           fmt::join(copy_everything(files, folder), ", "));
    } catch (const std::runtime_error& error) {
        for (const fs::directory_entry& entry : fs::directory_iterator(folder)) remove_all(entry);
        throw std::runtime_error(fmt::format("no backup was made: {}", error.what()));
    }
}

std::string restore_backup(const fs::path& folder, const ServerFiles& files) {
    if (!exists(folder / "server.key"))
        throw std::runtime_error(fmt::format("{} is not a backup: it has no server.key", folder.string()));
    if (lies_within(files.data_dir, folder)) throw std::runtime_error("the data folder is the backup itself");
    if (create_directories(files.data_dir)) permissions(files.data_dir, fs::perms::owner_all);

    fs::path aside;
    for (int number = 1; aside.empty() || exists(aside); ++number)
        aside = files.data_dir / fmt::format("before-restore-{}", number);
    // The journal goes with its database: left behind, SQLite would play it into the restored one.
    for (const char* name : {"server.key", "admin-token", "kickabout.db", "kickabout.db-journal"}) {
        if (exists(files.data_dir / name)) {
            create_directory(aside);
            fs::rename(files.data_dir / name, aside / name);
        }
        if (exists(folder / name)) copy_file(folder / name, files.data_dir / name);
    }
    if (exists(folder / "replays")) copy_tree(folder / "replays", files.data_dir / "replays");
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(files.data_dir))
        give_to_owner_of(files.data_dir, entry);

    std::string report = "restored to " + files.data_dir.string();
    if (exists(aside)) report += "; what was there is in " + aside.string();
    if (!exists(folder / "content")) return report;
    if (files.content.empty() || exists(files.content))
        return report + "; the content was left as it is, and its copy is in " +
               (folder / "content").string();
    copy_tree(folder / "content", files.content);
    return report + "; the content is back in " + files.content.string();
}

}  // namespace kickabout
