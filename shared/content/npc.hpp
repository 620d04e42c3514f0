#pragma once

#include "shared/content/map_entry.hpp"

namespace kickabout {

// The camera shows this much of a top-down level. A walker's scale and speed are shares of it.
constexpr PixelSize scene_size{1280, 720};

// Returns the height of a whole frame, in world pixels. It never affects a player's hitbox.
double drawn_height(const Character& character, const PlayerRules& rules);

// Returns the box that a standing NPC blocks.
Box npc_footprint(const NpcPlace& npc, const Character& character, const Stage& stage);

struct NpcPose {
    MapPoint feet;
    SpriteDirection facing = SpriteDirection::down;
    bool walking = false;
};

// The pose depends on the room's tick alone, so every client agrees without being told.
NpcPose npc_pose(const NpcPlace& npc, const Character& character, double tick);

SpriteDirection direction_of(double x, double y);

bool is_near_enough_to_greet(MapPoint npc, MapPoint player);

}  // namespace kickabout
