#pragma once

#include <filesystem>

// Where this system keeps the game's files and the user's.
namespace kickabout {

// Where the assets and the font are: ../share/kickabout, seen from the program.
std::filesystem::path data_folder();

enum class UserFolder { config, data, cache };
// The game's folder of that kind for this user. It may not exist yet.
std::filesystem::path user_folder(UserFolder kind);

// For a file that has just been written. A browser's would otherwise be gone at the next reload.
void make_lasting(const std::filesystem::path& file);

}  // namespace kickabout
