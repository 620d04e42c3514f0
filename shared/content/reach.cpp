#include "shared/content/reach.hpp"

#include <cmath>

#include "shared/sim/terrain.hpp"

namespace kickabout {
namespace {

// The search is quadratic. Past this, players are given the benefit of the doubt.
constexpr std::size_t max_ledges = 4096;

}  // namespace

Reach::Reach(const Stage& stage) : rules_(stage.rules.player) {
    std::vector<Ledge> ahead = ledges_of(stage.level);
    everywhere_ = rules_.gravity == 0 || ahead.size() > max_ledges;
    if (everywhere_) return;

    const auto arrive = [&](Vec2 feet) {
        reached_.push_back({feet.x.to_double(), feet.x.to_double(), feet.y.to_double()});
    };
    std::vector<Marker> doors;
    for (const Marker& marker : stage.level.markers) {
        if (marker.leads_to) doors.push_back(marker);
        if (marker.kind != MarkerKind::spawn) continue;
        // Either foot may catch a ledge on the way down.
        for (const int side : {-1, 0, 1})
            arrive(ground_below(stage.level, marker.box.bottom_centre() + Vec2{side * rules_.width / 2, 0}));
    }
    for (std::size_t next = 0; next < reached_.size(); ++next) {
        const Ledge from = reached_[next];
        std::erase_if(ahead, [&](const Ledge& to) {
            const bool lands = can_jump(from, to);
            if (lands) reached_.push_back(to);
            return lands;
        });
        std::erase_if(doors, [&](const Marker& door) {
            const bool enters = can_jump(from, within_touch_of(door.box));
            if (enters && door.leads_to) arrive(*door.leads_to);
            return enters;
        });
    }
}

bool Reach::can_touch(const Box& box) const {
    return can_reach(within_touch_of(box));
}

bool Reach::can_stand_at(Vec2 place) const {
    return can_reach({place.x.to_double(), place.x.to_double(), place.y.to_double()});
}

std::vector<Reach::Ledge> Reach::ledges_of(const Level& level) {
    std::vector<Ledge> ledges;
    ledges.reserve(level.obstacles.size());
    for (const Box& box : level.obstacles)
        ledges.push_back({box.min.x.to_double(), box.max.x.to_double(), box.min.y.to_double()});
    for (int row = 1; row <= level.rows && ledges.size() <= max_ledges; ++row) {
        bool continues = false;
        for (int column = 0; column < level.columns; ++column) {
            const Tile tile = row == level.rows ? Tile::solid : level.at(column, row);
            const bool holds =
                (tile == Tile::solid || tile == Tile::one_way) && level.at(column, row - 1) != Tile::solid;
            const double left = 1.0 * column * level.tile_width;
            if (holds && !continues) ledges.push_back({left, left, 1.0 * row * level.tile_height});
            if (holds) ledges.back().right += level.tile_width;
            continues = holds;
        }
    }
    return ledges;
}

bool Reach::can_jump(const Ledge& from, const Ledge& to) const {
    const double speed = rules_.jump_speed.to_double(), gravity = rules_.gravity.to_double();
    const double first_tick = rules_.gravity_on_take_off ? -speed / 2 : speed / 2;
    const double fall = speed * speed / (2 * gravity) + first_tick + 1 + (to.y - from.y);
    if (fall < 0) return false;
    double ticks = speed / gravity + std::sqrt(2 * fall / gravity) + 2;
    if (const double limit = rules_.max_fall_speed.to_double(); 2 * gravity * fall > limit * limit)
        ticks += fall / std::max(limit, 0.001);
    const double gap = std::max(to.left - from.right, from.left - to.right);
    return gap <= ticks * rules_.run_speed.to_double() + rules_.width;
}

bool Reach::can_reach(const Ledge& target) const {
    return everywhere_ ||
           std::ranges::any_of(reached_, [&](const Ledge& from) { return can_jump(from, target); });
}

// The lowest that the feet may be for the head to touch it.
Reach::Ledge Reach::within_touch_of(const Box& box) const {
    return {box.min.x.to_double(), box.max.x.to_double(), box.max.y.to_double() + rules_.height};
}

Vec2 ground_below(const Level& level, Vec2 place) {
    const Box speck{place - Vec2{1, 1}, place + Vec2{1, 0}};
    return {place.x, place.y + sweep(level, speck, Axis::y, level.size().y)};
}

}  // namespace kickabout
