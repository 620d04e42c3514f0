#include "client/settings/saved_file.hpp"

namespace kickabout {

void refresh_file(const std::filesystem::path&) {}

}  // namespace kickabout
