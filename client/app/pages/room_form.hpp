#pragma once

#include "client/app/destination.hpp"
#include "client/app/shell.hpp"

namespace kickabout {

// A map or a set of rules.
struct Offer {
    std::string name, title;
};

struct RoomOffers {
    std::function<std::vector<Offer>(Mode)> maps, rules;
};

// Returns the maps and rules that this machine has.
RoomOffers own_offers(Shell& shell);

// Shows the rows that say what a new room will play. `request` must outlive the page that one of them opens.
void show_room_form(Menu& menu, Shell& shell, RoomRequest& request, const RoomOffers& offers);

void show_ready_check_row(Menu& menu, RoomRequest& request);
// Shows a choice among `values`. The present value is offered too, if it is not among them.
void show_number(Menu& menu, const std::string& label, int& value, std::vector<int> values,
                 std::string (*text_of)(int));
// Shows the rows that a cup shares with a room. Only teams that seat as many as `players` are offered.
void show_pitch_rows(Menu& menu, Shell& shell, RoomRequest& request, const RoomOffers& offers,
                     int players = 1);
void show_limit_rows(Menu& menu, MatchLimits& limits);
// Returns the request's choices as the options of a command.
StageOptions options_for(const RoomRequest& request);

// Shows a row that opens a text page. `value` must outlive that page.
void show_text_row(Menu& menu, Shell& shell, const TextQuestion& question, std::string& value);
// Shows such a row for a name, which can't be left empty.
void show_name_row(Menu& menu, Shell& shell, const TextQuestion& question, std::string& value);
void show_password_row(Menu& menu, Shell& shell, std::string& password);

}  // namespace kickabout
