#pragma once

#include <optional>
#include <vector>

#include "client/render/view.hpp"

namespace kickabout {

// Finds room for one frame's labels, first come first served.
class TagLayout {
public:
    TagLayout(const Rect& bounds, std::vector<Rect> taken) : bounds_(bounds), taken_(std::move(taken)) {}

    // Returns the free place nearest to `wanted`, or nothing if all around is full. `shift` says where the
    // label was put in the last frame, which it is slow to leave, and is updated.
    std::optional<Rect> place(const Rect& wanted, Point& shift);

private:
    Rect bounds_;
    std::vector<Rect> taken_;
};

}  // namespace kickabout
