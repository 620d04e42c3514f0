#pragma once

#include <filesystem>

// Where this system keeps the game's files and the user's.
namespace kickabout {

// Gives the folder of the assets and the font: ../share/kickabout, seen from the program.
std::filesystem::path data_folder();

enum class UserFolder { config, data, cache };
// Gives the game's folder of that kind for this user. It may not exist yet.
std::filesystem::path user_folder(UserFolder kind);

// Call this after writing a file. In a browser, the file would otherwise be gone at the next reload.
void make_lasting(const std::filesystem::path& file);

}  // namespace kickabout
