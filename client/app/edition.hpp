#pragma once

#include "client/app/shell.hpp"

// What the native game and the browser's each do in their own way: native/ and browser/.
namespace kickabout {

class Play;
class Replica;

// What the flags, or the link, ask for.
std::unique_ptr<Activity> first_activity(Shell& shell);

void show_front_menu(Menu& menu, Shell& shell);
// The settings that only this edition has.
void show_edition_settings(Menu& menu, Settings& settings);

// The game's page on that server, as others can reach it. Empty if it has none.
std::string link_to_server(Play& play, const WebAddress& web);
// Has the browser's address lead to where the player now is, given from its '?' on. Empty is nowhere.
void show_in_address(const std::string& link_tail);
// Whether the browser is to ask before the page closes.
void ask_before_closing(bool asks);
// Beneath the link, for someone who is hosting.
void show_advice_to_host(Menu& menu, Play& play);

std::uintmax_t max_art_cache_bytes();

// Saves matches as replays, when the player has asked for that.
class Recording {
public:
    virtual ~Recording() = default;
    virtual void enter(const EnterRoom& room) = 0;
    virtual void add(const Replica& replica, const World& world,
                     const std::shared_ptr<const Catalogue>& catalogue) = 0;
};
// Null if this edition can't.
std::unique_ptr<Recording> make_recording(Shell& shell);

}  // namespace kickabout
