#pragma once

#include <filesystem>
#include <string>

namespace kickabout {

// Makes a whole copy as of one moment, even while a server writes. It upgrades nothing. Throws a
// std::runtime_error.  The copy of a damaged database is a sound one with every row that can still be read,
// and the damaged file is kept beside it as TO.damaged. It then returns a sentence that says so, and
// otherwise nothing.
std::string copy_database(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace kickabout
