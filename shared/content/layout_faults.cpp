#include "shared/content/layout_faults.hpp"

#include <fmt/format.h>

#include "shared/content/map_vocabulary.hpp"
#include "shared/content/reach.hpp"
#include "shared/sim/ball_motion.hpp"
#include "shared/sim/player_motion.hpp"

namespace kickabout {
namespace {

bool is_solid_at(const Level& level, Vec2 point) {
    return level.at(std::clamp(point.x.whole() / level.tile_width, 0, level.columns - 1),
                    std::clamp(point.y.whole() / level.tile_height, 0, level.rows - 1)) == Tile::solid;
}

// An even grid of points, from edge to edge.
std::vector<Vec2> points_over(const Box& box) {
    constexpr int steps = 24;
    const Box inside = box.grown(-std::min({Fixed(1), box.size().x, box.size().y}) / 2);
    std::vector<Vec2> points;
    for (int down = 0; down <= steps; ++down) {
        for (int across = 0; across <= steps; ++across)
            points.push_back(inside.min +
                             Vec2{inside.size().x / steps * across, inside.size().y / steps * down});
    }
    return points;
}

double solid_share(const Level& level, const Box& box) {
    const std::vector<Vec2> points = points_over(box);
    const auto solid = std::ranges::count_if(points, [&](Vec2 point) { return is_solid_at(level, point); });
    return static_cast<double>(solid) / static_cast<double>(points.size());
}

std::string marker_name(MarkerKind kind, Vec2 place) {
    return fmt::format("the {} at {}, {}", vocabulary::class_of(kind), place.x.whole(), place.y.whole());
}

class LayoutChecker {
public:
    explicit LayoutChecker(const Stage& stage) : stage_(stage), level_(stage.level) {}

    std::vector<std::string> check() && {
        for (const Marker& marker : level_.markers) {
            const std::string name = marker_name(marker.kind, marker.box.min);
            if (marker.kind == MarkerKind::spawn) check_arrival(name, marker.box.bottom_centre());
            if (stage_.mode == Mode::football && marker.kind == MarkerKind::goal)
                check_goal(name, marker.box);
            if (stage_.mode == Mode::castle) check_course_marker(name, marker);
            if (info_of(stage_.mode).has_exits && marker.kind == MarkerKind::door)
                check_open(name, marker.box);
        }
        if (stage_.mode == Mode::football) check_ball();
        // A buried marker would be reported twice.
        if (stage_.mode == Mode::castle && faults_.empty()) check_course();
        return std::move(faults_);
    }

private:
    void add(std::string_view name, std::string_view fault) {
        faults_.push_back(fmt::format("{} {}", name, fault));
    }

    // A tile that a player is already inside doesn't hold them, so even a pixel drops them through a floor.
    void check_arrival(std::string_view name, Vec2 feet) {
        Player player;
        place(player, feet, stage_);
        const Box body = player.hitbox(stage_.rules.player);
        if (touches(level_, body, Tile::solid)) {
            add(name, "puts a player inside solid tiles; move its bottom edge onto open ground");
        } else if (stage_.mode == Mode::castle &&
                   touches(level_, body.grown(-stage_.rules.castle.hazard_margin), Tile::hazard)) {
            add(name, "puts a player in a hazard; move it clear");
        }
    }

    bool check_open(std::string_view name, const Box& box) {
        const bool is_open = solid_share(level_, box) < 1;
        if (!is_open) add(name, "is buried in solid tiles, where nobody can touch it; move it into the open");
        return is_open;
    }

    void check_course_marker(const std::string& name, const Marker& marker) {
        const bool is_checkpoint = marker.kind == MarkerKind::checkpoint;
        if (!is_checkpoint && !marker.leads_to && marker.kind != MarkerKind::finish) return;
        if (!check_open(name, marker.box)) return;
        if (is_checkpoint) check_arrival(name, marker.box.bottom_centre());
        if (marker.leads_to) check_arrival("the destination of " + name, *marker.leads_to);
    }

    void check_course() {
        const Reach reach(stage_);
        const auto can_be_won = [&](const Marker& marker) {
            return marker.kind == MarkerKind::finish && reach.can_touch(marker.box);
        };
        if (std::ranges::any_of(level_.markers, can_be_won)) return;
        add(marker_name(MarkerKind::finish, level_.nth(MarkerKind::finish, 0).min),
            "is out of every jump's reach; move it, or add a platform or a door");
    }

    void check_goal(std::string_view name, const Box& goal) {
        const int radius = stage_.rules.football.ball_radius;
        Box scoring = goal;
        if (level_.half_of(goal.centre()) == Team::left) {
            scoring.max.x -= radius;
        } else {
            scoring.min.x += radius;
        }
        const auto has_room = [&](Vec2 centre) { return !deepest_contact(level_, centre, radius - 3, {}); };
        if (solid_share(level_, goal) <= 0.5 && std::ranges::any_of(points_over(scoring), has_room)) return;
        add(name,
            "is buried in solid tiles; move it so that it stands on the ground, with room for the ball");
    }

    void check_ball() {
        const Box marker = level_.nth(MarkerKind::ball, 0);
        const std::string name = level_.count(MarkerKind::ball) > 0
                                     ? marker_name(MarkerKind::ball, marker.min)
                                     : "with no 'ball' marker, the ball starts in the middle, where it";
        Ball ball;
        ball.radius = stage_.rules.football.ball_radius;
        place(ball, marker.centre(), level_);
        if (is_solid_at(level_, ball.position - Vec2{0, 1})) {
            add(name, "is inside solid tiles; put the marker in the open");
        } else if (stage_.rules.ball.gravity == 0) {
            if (!Reach(stage_).can_touch(Box{ball.position, ball.position}.grown(ball.radius)))
                add(name, "hangs where nobody can reach it; put the marker lower");
        } else if (!can_be_played_at(ground_below(level_, ball.position), ball.radius)) {
            add(name, "drops onto a ledge that nobody can reach; put the marker over open ground");
        }
    }

    bool can_be_played_at(Vec2 ground, int radius) const {
        const Reach reach(stage_);
        const auto rolls_off = [&](const Box& roof) { return roof.contains(ground); };
        if (reach.can_stand_at(ground) || std::ranges::any_of(level_.obstacles, rolls_off)) return true;
        // A head gets at it through a one-way ledge, or past the end of a solid one.
        const bool is_shielded =
            is_solid_at(level_, ground - Vec2{radius, 0}) && is_solid_at(level_, ground + Vec2{radius, 0});
        return !is_shielded && reach.can_touch({ground - Vec2{radius, 2 * radius}, ground + Vec2{radius, 0}});
    }

    const Stage& stage_;
    const Level& level_;
    std::vector<std::string> faults_;
};

}  // namespace

std::vector<std::string> layout_faults(const Stage& stage) {
    return LayoutChecker(stage).check();
}

}  // namespace kickabout
