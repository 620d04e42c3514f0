#include "tests/simulation/faulty_disk.hpp"

#include <sqlite3.h>

#include <map>
#include <mutex>
#include <string_view>

namespace kickabout {
namespace {

thread_local FaultyDisk this_disk;

// A file is the system's own, but for this table of its methods.
struct Methods : sqlite3_io_methods {
    const sqlite3_io_methods* real = nullptr;
    bool is_league = false;
};

const Methods& methods_of(const sqlite3_file* file) {
    return static_cast<const Methods&>(*file->pMethods);
}

int write_to(sqlite3_file* file, const void* bytes, int count, sqlite3_int64 offset) {
    if (this_disk.is_dead) return SQLITE_IOERR_WRITE;
    if (this_disk.is_full) return SQLITE_FULL;
    this_disk.is_dead = this_disk.writes_to_live && --*this_disk.writes_to_live < 0;
    const int code =
        methods_of(file).real->xWrite(file, bytes, this_disk.is_dead ? count / 2 : count, offset);
    return this_disk.is_dead ? SQLITE_IOERR_WRITE : code;
}

const Methods& faulty(const sqlite3_io_methods* real, bool is_league) {
    thread_local std::map<std::pair<const sqlite3_io_methods*, bool>, Methods> tables;
    Methods& methods = tables[{real, is_league}] = {*real, real, is_league};
    methods.xWrite = write_to;
    methods.xSync = [](sqlite3_file*, int) { return this_disk.is_dead ? SQLITE_IOERR_FSYNC : SQLITE_OK; };
    methods.xTruncate = [](sqlite3_file* file, sqlite3_int64 size) {
        return this_disk.is_dead ? SQLITE_IOERR_TRUNCATE : methods_of(file).real->xTruncate(file, size);
    };
    methods.xLock = [](sqlite3_file* file, int level) {
        const Methods& own = methods_of(file);
        return own.is_league && this_disk.league_is_locked ? SQLITE_BUSY : own.real->xLock(file, level);
    };
    return methods;
}

void take_over_sqlites_files() {
    static sqlite3_vfs* const real = sqlite3_vfs_find(nullptr);
    static sqlite3_vfs own = *real;
    own.zName = "faulty";
    own.xOpen = [](sqlite3_vfs*, const char* name, sqlite3_file* file, int flags, int* given_flags) {
        const int code = real->xOpen(real, name, file, flags, given_flags);
        if (file->pMethods)
            file->pMethods =
                &faulty(file->pMethods, name && std::string_view(name).ends_with("kickabout.db"));
        return code;
    };
    own.xDelete = [](sqlite3_vfs*, const char* name, int) {
        return this_disk.is_dead ? SQLITE_IOERR_DELETE : real->xDelete(real, name, 0);
    };
    own.xSleep = [](sqlite3_vfs*, int microseconds) { return microseconds; };
    sqlite3_vfs_register(&own, 1);
}

}  // namespace

FaultyDisk& FaultyDisk::of_this_thread() {
    static std::once_flag once;
    std::call_once(once, take_over_sqlites_files);
    return this_disk;
}

}  // namespace kickabout
