#pragma once

#include "client/app/destination.hpp"
#include "client/app/shell.hpp"

namespace kickabout {

// The rows that say what a new room will play.
void show_room_form(Menu& menu, RoomRequest& request,
                    const std::function<std::vector<std::string>(Mode)>& maps_of,
                    const std::function<std::vector<std::string>(Mode)>& rules_of);

// A row that opens a text page. `value` must outlive that page.
void show_text_row(Menu& menu, Shell& shell, const TextQuestion& question, std::string& value);
void show_password_row(Menu& menu, Shell& shell, std::string& password);

}  // namespace kickabout
