#pragma once

#include "shared/formats/files.hpp"
#include "shared/protocol/codec.hpp"
#include "shared/sim/world.hpp"
#include "tests/fuzz/target.hpp"

// Promises that several targets hold the game to.
namespace kickabout::fuzz {

template <class Message>
std::optional<Message> checked_decode(View bytes) {
    Message message, again;
    if (!decode(bytes, message)) return std::nullopt;
    require(decode(encoded(message), again) && again == message, "what is accepted can be passed on");
    return message;
}

void require_in_range(const World& world, const Stage& stage);
void require_inside(const PixelRect& source, const ImageFile& image);

}  // namespace kickabout::fuzz
