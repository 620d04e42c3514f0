#include <gtest/gtest.h>

#include "client/render/tag_layout.hpp"
#include "shared/sim/input.hpp"

namespace kickabout {

TEST(TagLayout, AFullRoomOnOneSpotStaysApartAndOnScreen) {
    const Rect screen{0, 0, 1100, 720}, sign{400, 250, 200, 40};
    for (const Point spot : {Point{500, 300}, Point{-30, -30}, Point{1090, 715}}) {
        TagLayout layout(screen, {sign});
        std::vector<Rect> placed{sign};
        for (int seat = 0; seat < max_room_seats; ++seat) {
            Point shift;
            const std::optional<Rect> tag = layout.place(centred_on(spot, 60 + seat, 23), shift);
            if (!tag) FAIL() << "no place for seat " << seat;
            EXPECT_TRUE(tag->x >= 0 && tag->y >= 0 && tag->x + tag->width <= 1100 &&
                        tag->y + tag->height <= 720);
            for (const Rect& other : placed) EXPECT_FALSE(overlap(*tag, other));
            placed.push_back(*tag);
        }
    }
}

TEST(TagLayout, ATagGoesHomeOnceTheWayIsClear) {
    const Rect screen{0, 0, 1100, 720}, home{500, 300, 80, 23};
    Point shift;
    EXPECT_LT(TagLayout(screen, {home}).place(home, shift).value_or(home).y, home.y);
    EXPECT_EQ(TagLayout(screen, {}).place(home, shift), home);
}

}  // namespace kickabout
