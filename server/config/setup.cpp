#include "server/config/setup.hpp"

#include "server/config/room_tables.hpp"
#include "server/config/web_config.hpp"

namespace kickabout {

ServerSetup ServerSetup::load(const ConfigSource& source) {
    Config config = load_config(source);
    Catalogue catalogue = Catalogue::shipped_and(config.content);
    // An upgrade to a program that is not installed whole would otherwise pass its check, and lose every
    // room.
    if (catalogue.map_names(Mode::clubhouse).empty())
        throw std::runtime_error("the game's own maps are missing from " +
                                 Catalogue::shipped_folder().string());
    check_rooms(config, catalogue);
    std::vector<std::string> warnings = catalogue.warnings();
    std::ranges::copy(web_warnings(config), std::back_inserter(warnings));
    return {std::move(config), ServerContent(std::move(catalogue)), std::move(warnings)};
}

}  // namespace kickabout
