#pragma once

#include "server/config/config.hpp"

namespace kickabout {

// Puts a backup in place for the stopped server that `source` describes, whole or not at all. What it
// replaces is moved aside, not removed. Returns a line for whoever asked, or throws a std::runtime_error that
// names the cause.
std::string restore_backup(const std::filesystem::path& backup, const ConfigSource& source);

// Does the last renames of a restore that was interrupted. The folder must be locked.
void finish_any_restore(const std::filesystem::path& data_dir);

}  // namespace kickabout
