#pragma once

#include <utility>

#include "client/frame/point.hpp"

namespace kickabout {

// Tells a finger that scrolls a page from one that taps an item or drags a slider.
class Swipe {
public:
    void press(Point place) {
        down_ = true;
        kind_ = Kind::undecided;
        last_ = place;
    }

    void move(Point place) {
        constexpr double least_travel = 14;
        if (!down_) return;
        const Point travel = place - last_;
        if (kind_ == Kind::undecided && travel.length() > least_travel)
            kind_ = std::abs(travel.y) > std::abs(travel.x) ? Kind::scroll : Kind::none;
        if (kind_ != Kind::scroll) return;
        scroll_ -= travel.y;
        last_ = place;
    }

    // A scroll stays one until the next press, so that letting go presses nothing.
    void release() {
        down_ = false;
        if (kind_ == Kind::undecided) kind_ = Kind::none;
    }

    bool is_scroll() const { return kind_ == Kind::scroll; }
    bool may_be_scroll() const { return kind_ != Kind::none; }
    double take_scroll() { return std::exchange(scroll_, 0); }

private:
    enum class Kind { none, undecided, scroll };

    bool down_ = false;
    Kind kind_ = Kind::none;
    Point last_;
    double scroll_ = 0;
};

}  // namespace kickabout
