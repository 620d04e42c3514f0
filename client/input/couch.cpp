#include "client/input/couch.hpp"

namespace kickabout {

void Couch::handle(const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN) last_used_ = Device::keyboard;
    if (event.type == SDL_MOUSEBUTTONDOWN && !is_from_touch(event)) last_used_ = Device::mouse;
    if (event.type == SDL_FINGERDOWN) last_used_ = Device::touch;
    if (event.type == SDL_CONTROLLERBUTTONDOWN) {
        last_used_ = Device::gamepad;
        last_pad_ = event.cbutton.which;
    }
    keyboard_.handle(event);
    gamepads_.handle(event);
    if (!is_from_touch(event)) mouse_.handle(event);
    touch_.handle(event);
    if (in_menu_ || (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST))
        release_all();
}

void Couch::set_in_menu(bool in_menu) {
    if (std::exchange(in_menu_, in_menu) != in_menu) release_all();
}

void Couch::set_players(int players) {
    players_ = players;
    gamepads_.deal(players, last_used_ == Device::gamepad ? std::optional(last_pad_) : std::nullopt);
}

Input Couch::take_input(int player) {
    if (in_menu_ || player >= players_) return {};
    Reading reading = keyboard_.take_reading(keys_of(player));
    reading |= gamepads_.take_reading(player);
    if (player == 0) reading |= touch_.take_reading();
    return reading.to_input();
}

void Couch::release_all() {
    keyboard_ = {};
    mouse_ = {};
    touch_.release_all();
    gamepads_.release_all();
}

}  // namespace kickabout
