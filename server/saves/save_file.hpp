#pragma once

#include <SQLiteCpp/Database.h>

#include <filesystem>
#include <memory>

#include "server/lobby/save.hpp"

namespace kickabout {

// The saved rooms, in an SQLite file of their own, so that trouble with the league's database never holds up
// a goal. It is for one thread at a time.
class SaveFile {
public:
    static constexpr const char* name = "rooms.db";
    // While a file of this name is beside it, play has gone on without being saved.
    static constexpr const char* marker_name = "rooms-are-behind";

    enum class Events { keep, forget };

    explicit SaveFile(const std::filesystem::path& folder)
        : file_(absolute(folder) / name), marker_(absolute(folder) / marker_name) {}

    // Whatever is damaged is left out, with a warning. Throws only if the file is from a newer release.
    SavedRun load(Events events = Events::keep);
    // The save is on the disk when this returns. If it throws, the next one must be complete.
    void write(const Save& save);

private:
    SQLite::Database& opened();
    void read_all(Save& save);
    void store(const Save& save);
    void set_aside();

    const std::filesystem::path file_, marker_;
    std::unique_ptr<SQLite::Database> connection_;
    std::size_t untrimmed_events_ = Save::most_events;  // The last run may have left any number.
};

// Throws if the folder's saved rooms are from a newer release. It works while a server has them open.
void check_saves_can_be_read(const std::filesystem::path& folder);

}  // namespace kickabout
