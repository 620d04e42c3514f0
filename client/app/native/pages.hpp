#pragma once

#include "client/app/pages/pages.hpp"

// The pages that only the native game has.
namespace kickabout {

Page host_page(Shell& shell);
Page join_page(Shell& shell);
Page replays_page(Shell& shell);

}  // namespace kickabout
