#pragma once

#include "client/app/pages/room_form.hpp"

namespace kickabout {

// The maps as pictures. `chosen` must outlive the page.
Page map_picker(Shell& shell, const std::vector<Offer>& maps, std::string& chosen);

}  // namespace kickabout
