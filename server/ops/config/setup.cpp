#include "server/ops/config/setup.hpp"

#include "server/ops/config/room_tables.hpp"

namespace kickabout {

ServerSetup ServerSetup::load(const ConfigSource& source) {
    Config config = load_config(source);
    Catalogue catalogue = Catalogue::shipped_and(config.content);
    check_rooms(config, catalogue);
    std::vector<std::string> warnings = catalogue.warnings();
    return {std::move(config), ServerContent(std::move(catalogue)), std::move(warnings)};
}

}  // namespace kickabout
