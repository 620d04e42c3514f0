#pragma once

#include "client/frame/frame.hpp"
#include "shared/bot/bot.hpp"
#include "shared/content/catalogue.hpp"

namespace kickabout {

// A match between bots with no server, to look at.
class BotMatch {
public:
    // Throws if the catalogue has no stadium.
    explicit BotMatch(const Catalogue& catalogue);

    const std::string& map() const { return map_; }
    Frame advance(double seconds);

private:
    void tick();

    std::string map_;
    Stage stage_;
    World previous_, world_;
    std::vector<std::unique_ptr<Bot>> bots_;
    Roster roster_;
    Smoother positions_;
    std::vector<Event> events_;
    double fraction_ = 0;
};

}  // namespace kickabout
