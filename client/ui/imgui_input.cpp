#include "client/ui/imgui_input.hpp"

#include <SDL_clipboard.h>
#include <imgui.h>

#include <map>
#include <memory>

namespace kickabout::imgui_input {
namespace {

const std::map<SDL_Keycode, ImGuiKey> editing_keys{{SDLK_LEFT, ImGuiKey_LeftArrow},
                                                   {SDLK_RIGHT, ImGuiKey_RightArrow},
                                                   {SDLK_HOME, ImGuiKey_Home},
                                                   {SDLK_END, ImGuiKey_End},
                                                   {SDLK_DELETE, ImGuiKey_Delete},
                                                   {SDLK_BACKSPACE, ImGuiKey_Backspace},
                                                   {SDLK_INSERT, ImGuiKey_Insert},
                                                   {SDLK_a, ImGuiKey_A},
                                                   {SDLK_c, ImGuiKey_C},
                                                   {SDLK_v, ImGuiKey_V},
                                                   {SDLK_x, ImGuiKey_X},
                                                   {SDLK_z, ImGuiKey_Z}};

constexpr auto read_clipboard = [](auto*) -> const char* {
    static std::unique_ptr<char, void (*)(void*)> text(nullptr, SDL_free);
    text.reset(SDL_GetClipboardText());
    return text.get();
};
constexpr auto write_clipboard = [](auto*, const char* text) { SDL_SetClipboardText(text); };

void set_key(ImGuiKey key, bool down);
void set_modifiers(bool control, bool shift);

}  // namespace

#if IMGUI_VERSION_NUM >= 18900

void move_mouse(Point place) {
    ImGui::GetIO().AddMousePosEvent(static_cast<float>(place.x), static_cast<float>(place.y));
}

void set_mouse_button(bool down) {
    ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down);
}

void turn_wheel(float notches) {
    ImGui::GetIO().AddMouseWheelEvent(0, notches);
}

namespace {

void set_key(ImGuiKey key, bool down) {
    ImGui::GetIO().AddKeyEvent(key, down);
}

void set_modifiers(bool control, bool shift) {
    set_key(ImGuiMod_Ctrl, control);
    set_key(ImGuiMod_Shift, shift);
}

}  // namespace

#else  // before there were events, a platform wrote the state itself

void move_mouse(Point place) {
    ImGui::GetIO().MousePos = {static_cast<float>(place.x), static_cast<float>(place.y)};
}

void set_mouse_button(bool down) {
    ImGui::GetIO().MouseDown[ImGuiMouseButton_Left] = down;
}

void turn_wheel(float notches) {
    ImGui::GetIO().MouseWheel += notches;
}

namespace {

void set_key(ImGuiKey key, bool down) {
    ImGui::GetIO().KeyMap[key] = key;
    ImGui::GetIO().KeysDown[key] = down;
}

void set_modifiers(bool control, bool shift) {
    ImGui::GetIO().KeyCtrl = control;
    ImGui::GetIO().KeyShift = shift;
}

}  // namespace

#endif

void connect() {
    ImGuiIO& io = ImGui::GetIO();
    io.ConfigMacOSXBehaviors = false;  // Command counts as Control here.
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = read_clipboard;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = write_clipboard;
#else
    io.GetClipboardTextFn = read_clipboard;
    io.SetClipboardTextFn = write_clipboard;
#endif
#if IMGUI_VERSION_NUM >= 18900
    io.ConfigInputTrickleEventQueue = false;  // MenuInput spreads events over frames, for the gamepads too.
#endif
}

void press_editing_key(const SDL_Keysym& key) {
    if (!editing_keys.contains(key.sym)) return;
    set_modifiers((key.mod & (KMOD_CTRL | KMOD_GUI)) != 0, (key.mod & KMOD_SHIFT) != 0);
    set_key(editing_keys.at(key.sym), true);
}

void release_keys() {
    for (const auto& entry : editing_keys) set_key(entry.second, false);
    set_modifiers(false, false);
}

}  // namespace kickabout::imgui_input
