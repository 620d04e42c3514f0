#include "client/settings/saved_file.hpp"
#include "shared/system/page.hpp"

namespace kickabout {

void refresh_file(const std::filesystem::path& file) {
    page::part("storage").call<void>("refresh", file.string());
}

}  // namespace kickabout
