#pragma once

#include "client/render/picture.hpp"
#include "shared/formats/character.hpp"
#include "shared/sim/rules.hpp"

// These draw every frame into a PNG file, with a labelled row for each animation. They throw if they can't.
namespace kickabout {

void save_sheet_preview(const SpriteSheet& sheet, Pictures& pictures, const std::filesystem::path& file);

// Also shows the hitbox: the character's own, or else the one that `rules` give it.
void save_character_preview(const Character& character, const PlayerRules& rules, Pictures& pictures,
                            const std::filesystem::path& file);

}  // namespace kickabout
