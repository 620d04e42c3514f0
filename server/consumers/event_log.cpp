#include "server/consumers/event_log.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shared/net/keys.hpp"
#include "shared/system/log.hpp"

namespace kickabout {

void log_event(const ServerEvent& event) {
    if (const auto* joined = std::get_if<PlayerJoined>(&event)) {
        log_info(fmt::format("{} {} {} from {} with key {}", fmt::join(joined->who.names, ", "),
                             joined->resumed ? "is back in" : "joined", joined->room, joined->who.address,
                             key_to_text(joined->who.key)));
    } else if (const auto* left = std::get_if<PlayerLeft>(&event)) {
        log_info(fmt::format("{} left {}", fmt::join(left->who.names, ", "), left->room));
    } else if (const auto* change = std::get_if<CupChanged>(&event); change && !change->news.empty()) {
        log_info(change->news);
    } else if (const auto* entry = std::get_if<AuditEntry>(&event); entry && entry->key) {
        log_info(fmt::format("{} (key {}): {}", entry->by, key_to_text(*entry->key), entry->outcome));
    } else if (const auto* warning = std::get_if<RoomWarning>(&event)) {
        log_warning(fmt::format("room {}: {}", warning->room, warning->text));
    } else if (const auto* failed = std::get_if<RoomFailed>(&event)) {
        log_warning(fmt::format("room {} has closed after a fault: {}", failed->room, failed->cause));
    }
}

}  // namespace kickabout
