#pragma once

#include "client/frame/frame.hpp"
#include "client/render/props.hpp"
#include "client/session/chat.hpp"

namespace kickabout {

// A line that can be said without typing. It travels as plain chat, and so is muted and limited as that is.
struct QuickLine {
    std::string_view text, emote;  // `emote` names a sprite, or is empty for a bubble of the text.
};

inline constexpr auto quick_lines = std::to_array<QuickLine>({{"Nice one!", "emote-thumbs-up"},
                                                              {"Yes!", "emote-cheer"},
                                                              {"Ha ha!", "emote-laugh"},
                                                              {"Wow!", "emote-wow"},
                                                              {"Oh no!", "emote-cry"},
                                                              {"Grr!", "emote-angry"},
                                                              {"Pass!"},
                                                              {"Mine!"},
                                                              {"Defend!"},
                                                              {"Sorry!"},
                                                              {"Good game!"},
                                                              {"Rematch?"}});

// Draws each quick line beside its speaker's head. In the clubhouse, anything that is said has a bubble.
void draw_quick_chat(Canvas& canvas, const Chat& chat, Time now, const Frame& frame, const View& camera,
                     Props& props);

}  // namespace kickabout
