#pragma once

#include <stdexcept>
#include <string>

namespace kickabout {

// A request that can't be granted, in words fit to show to the player.
class Refused : public std::runtime_error {
public:
    explicit Refused(const std::string& reason, bool for_password = false)
        : std::runtime_error(reason), wants_password(for_password) {}

    bool wants_password;
};

}  // namespace kickabout
