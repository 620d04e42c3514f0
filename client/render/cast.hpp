#pragma once

#include "client/render/costume.hpp"
#include "client/render/moment.hpp"
#include "shared/content/catalogue.hpp"

namespace kickabout {

// How each seat looks.
class Cast {
public:
    Cast(const Catalogue& catalogue, Pictures& pictures) : catalogue_(catalogue), pictures_(pictures) {}

    // A seat keeps its old costume until the new one has loaded.
    void update(const Moment& moment);
    bool loading() const;

    void draw(Canvas& canvas, const Moment& moment, int seat) const;
    Rect frame_of(const Moment& moment, int seat) const;

private:
    struct Actor {
        std::optional<std::string> character;
        std::optional<Costume> worn, next;
        double squash = 0;  // from a landing; negative stretches
    };

    Pose pose_of(const Moment& moment, int seat) const;

    const Catalogue& catalogue_;
    Pictures& pictures_;
    std::array<Actor, max_room_seats> actors_;
};

}  // namespace kickabout
