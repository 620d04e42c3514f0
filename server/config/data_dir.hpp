#pragma once

#include "server/config/config.hpp"

namespace kickabout {

// Where a server keeps all that is its own. `config` and `content` may be empty.
struct ServerFiles {
    std::filesystem::path data_dir, config, content;
};

// Gives the configured folder, or systemd's, or else a folder of the user's for that port, so that two
// servers on one machine each have their own key.
std::filesystem::path data_dir_of(const Config& config);

// Early releases took a data-dir of "~/x" for a folder that is really called "~". This moves such a league to
// where its config means it to be. It throws if there is something there already.
void move_out_of_tilde_folder(const ConfigSource& source, const Config& config);

// Returns true if neither the config nor systemd names a data folder.
bool has_default_data_dir(const Config& config);

// If `source` names no config file, uses any that a restore left in the data folder. Throws a UsageError if
// the file that it names would open up a server that was restored with a password or as private.
ConfigSource with_restored_config(ConfigSource source);

// Lists where this user's servers keep their data by default.
std::vector<std::filesystem::path> default_data_dirs();

// The shipped systemd unit keeps its data here.
inline constexpr const char* system_data_dir = "/var/lib/kickabout";

// Gives the configured token, or else one that is made once and kept in the data folder.
std::string admin_token_of(const Config& config, const std::filesystem::path& data_dir);

ServerFiles files_of(const ConfigSource& source, const Config& config);

}  // namespace kickabout
