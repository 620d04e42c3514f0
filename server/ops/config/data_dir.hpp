#pragma once

#include "server/ops/backup.hpp"
#include "server/ops/config/config.hpp"

namespace kickabout {

// The configured folder, or systemd's, or else one of the user's for that port, so that two servers
// on one machine each have their own key.
std::filesystem::path data_dir_of(const Config& config);

// Where this user's servers keep their data when they are not told.
std::vector<std::filesystem::path> default_data_dirs();

// Where the shipped systemd unit keeps it.
inline constexpr const char* system_data_dir = "/var/lib/kickabout";

// The configured token, or else one that is made once and kept in the data folder.
std::string admin_token_of(const Config& config);

ServerFiles files_of(const ConfigSource& source, const Config& config);

}  // namespace kickabout
