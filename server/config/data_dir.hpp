#pragma once

#include "server/config/config.hpp"

namespace kickabout {

// Where a server keeps all that is its own. The last two may be empty.
struct ServerFiles {
    std::filesystem::path data_dir, config, content;
};

// The configured folder, or systemd's, or else one of the user's for that port, so that two servers
// on one machine each have their own key.
std::filesystem::path data_dir_of(const Config& config);

// Early releases took a data-dir of "~/x" for a folder that is really called "~". This moves such a league to
// where its config means it to be. It throws if there is something there already.
void move_out_of_tilde_folder(const ConfigSource& source, const Config& config);

// Whether neither the config nor systemd names one.
bool has_default_data_dir(const Config& config);

// With no config file of its own, the one that a restore has left in its data folder, if any. Throws a
// UsageError if its own would open a server that was restored with a password or as private.
ConfigSource with_restored_config(ConfigSource source);

// Where this user's servers keep their data when they are not told.
std::vector<std::filesystem::path> default_data_dirs();

// Where the shipped systemd unit keeps it.
inline constexpr const char* system_data_dir = "/var/lib/kickabout";

// The configured token, or else one that is made once and kept in the data folder.
std::string admin_token_of(const Config& config, const std::filesystem::path& data_dir);

ServerFiles files_of(const ConfigSource& source, const Config& config);

}  // namespace kickabout
