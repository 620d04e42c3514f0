#include "client/render/tag_layout.hpp"

namespace kickabout {
namespace {

constexpr double tag_gap = 2, highest_cost = 1000;

}  // namespace

std::optional<Rect> TagLayout::place(const Rect& wanted, Point& shift) {
    const auto at = [&](double x, double y) {
        return Rect{std::max(bounds_.x, std::min(x, bounds_.x + bounds_.width - wanted.width)),
                    std::max(bounds_.y, std::min(y, bounds_.y + bounds_.height - wanted.height)),
                    wanted.width, wanted.height};
    };
    const Rect home = at(wanted.x, wanted.y);
    // The best place is against the edge of whatever is in the way.
    std::vector<double> columns{home.x}, rows{home.y};
    for (const Rect& other : taken_) {
        columns.insert(columns.end(), {other.x - wanted.width - tag_gap, other.x + other.width + tag_gap});
        rows.insert(rows.end(), {other.y - wanted.height - tag_gap, other.y + other.height + tag_gap});
    }

    std::optional<Rect> best;
    double least_cost = highest_cost;
    for (const double x : columns) {
        for (const double y : rows) {
            const Rect place = at(x, y);
            const Point offset{place.x - home.x, place.y - home.y}, change = offset - shift;
            // Up is best: sideways is over someone else, and down is over a face.
            const double cost = 1.2 * std::abs(offset.x) + (offset.y < 0 ? -offset.y : 3 * offset.y) +
                                0.6 * (std::abs(change.x) + std::abs(change.y));
            const auto covers = [&](const Rect& other) { return overlap(place, other); };
            if (cost >= least_cost || std::ranges::any_of(taken_, covers)) continue;
            best = place;
            least_cost = cost;
        }
    }
    shift = best ? Point{best->x - home.x, best->y - home.y} : Point{};
    if (best) taken_.push_back(*best);
    return best;
}

}  // namespace kickabout
