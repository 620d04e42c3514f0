#pragma once

#include "client/frame/frame.hpp"
#include "client/render/props.hpp"
#include "shared/sim/random.hpp"

namespace kickabout {

// Dust, sparks and confetti. They live in the picture only.
class Particles {
public:
    void update(const Frame& frame, bool allow_confetti);
    void throw_confetti(Point from, Point velocity, int count);
    void leave_trail(std::string_view picture, Point place, double size);
    void draw(Canvas& canvas, Props& props) const;

private:
    struct Particle {
        std::string_view picture;  // This is empty for a scrap of paper.
        Point place, velocity;     // The velocity is in pixels a second.
        double size = 0, lifetime = 0, gravity = 0;
        Rgba colour;
        double age = 0;
    };

    void raise_dust(Point place, double size);
    double spread(double amount) { return amount * random_.between(-1000, 1000) / 1000; }

    std::vector<Particle> particles_;
    Random random_;
    bool allow_confetti_ = true;
};

}  // namespace kickabout
