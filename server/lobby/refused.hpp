#pragma once

#include <fmt/format.h>
#include <optional>
#include <stdexcept>
#include <string>
#include "shared/protocol/messages.hpp"
#include "shared/system/clock.hpp"

namespace kickabout {

// A request that can't be granted, in words fit to show to the player.
class Refused : public std::runtime_error {
public:
    explicit Refused(const std::string& reason, bool for_password = false)
        : std::runtime_error(reason), wants_password(for_password) {}

    Refusal as_message(bool is_final) const {
        return {to_plain_text(what(), max_reason_characters), wants_password, is_final, wants_consent,
                wants_membership};
    }

    bool wants_password, wants_consent = false, wants_membership = false;
};

// "you are muted for 5 more min: spam"
inline std::string sentence_for(std::string text, std::optional<WallTime> until, const std::string& reason,
                                WallTime now) {
    if (until)
        text +=
            fmt::format(" for {} more min", std::chrono::ceil<std::chrono::minutes>(*until - now).count());
    return reason.empty() ? text : text + ": " + reason;
}

}  // namespace kickabout
