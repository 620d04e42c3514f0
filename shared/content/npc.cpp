#include "shared/content/npc.hpp"

#include <numbers>

namespace kickabout {
namespace {

constexpr double default_steps_across = 1000;
constexpr double greeting_distance = 130;

}  // namespace

double drawn_height(const Character& character, const PlayerRules& rules) {
    if (character.scale) return scene_size.height / *character.scale;
    if (character.kind == CharacterKind::runner && character.hitbox)
        return rules.height / character.hitbox->height;
    return rules.drawn_size;
}

Box npc_footprint(const NpcPlace& npc, const Character& character, const Stage& stage) {
    const PlayerRules& rules = stage.rules.player;
    double width = rules.width, depth = rules.height;
    if (character.hitbox) {
        const PixelSize frame = character.sprites.animations.at("idle").frames.front().canvas;
        const double height = drawn_height(character, rules);
        width = character.hitbox->width * height * frame.width / frame.height;
        depth = character.hitbox->height * height;
    }
    const MapPoint feet = npc.path.front();
    const Box level{{}, stage.level.size()};
    return {level.nearest_to({Fixed::nearest(feet.x - width / 2), Fixed::nearest(feet.y - depth)}),
            level.nearest_to({Fixed::nearest(feet.x + width / 2), Fixed::nearest(feet.y)})};
}

NpcPose npc_pose(const NpcPlace& npc, const Character& character, double tick) {
    const auto leg_length = [&](std::size_t leg) {
        return std::hypot(npc.path[leg + 1].x - npc.path[leg].x, npc.path[leg + 1].y - npc.path[leg].y);
    };
    double total = 0;
    for (std::size_t leg = 0; leg + 1 < npc.path.size(); ++leg) total += leg_length(leg);
    NpcPose pose{npc.path.front(), npc.direction.value_or(character.direction)};
    if (total == 0) return pose;

    // The NPC walks to the end of its path and back again.
    const double walked =
        std::fmod(tick * scene_size.width / character.speed.value_or(default_steps_across), 2 * total);
    const double way = walked < total ? 1 : -1;
    double along = walked < total ? walked : 2 * total - walked;
    for (std::size_t leg = 0; leg + 1 < npc.path.size() && along >= 0; ++leg) {
        if (leg_length(leg) == 0) continue;
        const MapPoint from = npc.path[leg];
        const double dx = (npc.path[leg + 1].x - from.x) / leg_length(leg),
                     dy = (npc.path[leg + 1].y - from.y) / leg_length(leg);
        pose = {{from.x + dx * along, from.y + dy * along}, direction_of(dx * way, dy * way), true};
        along -= leg_length(leg);
    }
    return pose;
}

SpriteDirection direction_of(double x, double y) {
    const long eighths = std::lround(std::atan2(y, x) / (std::numbers::pi / 4));
    return static_cast<SpriteDirection>((eighths + 8) % 8);
}

bool is_near_enough_to_greet(MapPoint npc, MapPoint player) {
    return std::hypot(npc.x - player.x, npc.y - player.y) < greeting_distance;
}

}  // namespace kickabout
