#pragma once

#include <stdexcept>

#include "shared/protocol/messages.hpp"

namespace kickabout {

// Why a request or a command can't be granted.
class Refused : public std::runtime_error {
public:
    enum class Kind { other, misuse, wants_password, wants_consent, wants_membership };

    explicit Refused(const Notice& why, Kind of_kind = Kind::other)
        : std::runtime_error(in_english(why)), notice(why), kind(of_kind) {}
    template <class... Values>
    explicit Refused(notices::CheckedId<sizeof...(Values)> id, const Values&... values)
        : Refused(Notice(id, values...)) {}

    Refusal as_message(bool is_final) const {
        return {notice, kind == Kind::wants_password, is_final, kind == Kind::wants_consent,
                kind == Kind::wants_membership};
    }

    Notice notice;
    Kind kind;
};

// Makes "you are muted for 5 more min: spam".
inline Notice with_term(const Notice& sanction, std::optional<WallTime> until, const std::string& reason,
                        WallTime now) {
    const auto minutes = std::chrono::ceil<std::chrono::minutes>(until.value_or(now) - now).count();
    return with_reason(until ? Notice{notices::for_minutes, sanction, minutes} : sanction, reason);
}

}  // namespace kickabout
