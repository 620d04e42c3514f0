// Preloaded into the game, it plugs in one of SDL's virtual gamepads. Each line added to the file that
// VIRTUAL_PAD names is a button to tap, such as "a" or "dpdown".

#include <SDL.h>
#include <dlfcn.h>

#include <fstream>
#include <string>

namespace {

void work_the_pad() {
    static SDL_Joystick* const pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    static std::ifstream taps(SDL_getenv("VIRTUAL_PAD"));
    taps.clear();
    std::string name;
    if (!std::getline(taps, name)) return;
    for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
        SDL_JoystickSetVirtualButton(pad, SDL_GameControllerGetButtonFromString(name.c_str()), state);
        SDL_JoystickUpdate();
    }
}

}  // namespace

extern "C" int SDL_PollEvent(SDL_Event* event) {
    static const auto poll = reinterpret_cast<decltype(&SDL_PollEvent)>(dlsym(RTLD_NEXT, "SDL_PollEvent"));
    const int found = poll(event);
    if (found == 0) work_the_pad();
    return found;
}
