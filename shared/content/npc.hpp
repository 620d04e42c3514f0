#pragma once

#include "shared/content/map_entry.hpp"

namespace kickabout {

// The part of a top-down level that the camera shows. A walker's scale and speed are shares of it.
constexpr PixelSize scene_size{1280, 720};

// Of a whole frame, in world pixels. It never affects a player's hitbox.
double drawn_height(const Character& character, const PlayerRules& rules);

// What a standing NPC blocks.
Box npc_footprint(const NpcPlace& npc, const Character& character, const Stage& stage);

struct NpcPose {
    MapPoint feet;
    SpriteDirection facing = SpriteDirection::down;
    bool walking = false;
};

// It depends on the room's tick alone, so every client agrees without being told.
NpcPose npc_pose(const NpcPlace& npc, const Character& character, double tick);

SpriteDirection direction_of(double x, double y);

bool is_near_enough_to_greet(MapPoint npc, MapPoint player);

}  // namespace kickabout
