#pragma once

#include "client/ui/page.hpp"

namespace kickabout {

// Asks before something that can't be taken back. "No" has the focus. `warning` may be empty.
Page yes_no_page(const std::string& question, const std::string& warning,
                 const std::function<void()>& on_yes);

}  // namespace kickabout
