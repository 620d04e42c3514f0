#include "client/input/keyboard.hpp"

#include <SDL_events.h>
#include <gtest/gtest.h>

namespace kickabout {
namespace {

SDL_Event key(SDL_EventType type, SDL_Scancode scancode) {
    return {.key = {.type = type, .keysym = {.scancode = scancode}}};
}

}  // namespace

TEST(Keyboard, ATapShorterThanATickIsLatched) {
    Keyboard keyboard(lone_player_keys());
    for (const SDL_Scancode scancode : {SDL_SCANCODE_W, SDL_SCANCODE_SPACE}) {
        keyboard.handle(key(SDL_KEYDOWN, scancode));
        keyboard.handle(key(SDL_KEYUP, scancode));
    }
    EXPECT_EQ(keyboard.take_input(), (Input{.move_y = -1, .jump = true, .action = Action::kick}));
    EXPECT_EQ(keyboard.take_input(), Input{});
}

TEST(Keyboard, AHeldKickIsOnePress) {
    Keyboard keyboard(lone_player_keys());
    keyboard.handle(key(SDL_KEYDOWN, SDL_SCANCODE_SPACE));
    keyboard.handle(key(SDL_KEYDOWN, SDL_SCANCODE_LEFT));
    EXPECT_EQ(keyboard.take_input(), (Input{.move_x = -1, .action = Action::kick}));
    EXPECT_EQ(keyboard.take_input(), (Input{.move_x = -1}));
}

TEST(Keyboard, W7EachLocalPlayerHasTheirOwnKeys) {
    Keyboard first({{SDL_SCANCODE_D, Control::right}}), second({{SDL_SCANCODE_RIGHT, Control::right}});
    for (Keyboard* keyboard : {&first, &second}) keyboard->handle(key(SDL_KEYDOWN, SDL_SCANCODE_D));
    EXPECT_EQ(first.take_input().move_x, 1);
    EXPECT_EQ(second.take_input().move_x, 0);
}

}  // namespace kickabout
