#include <gtest/gtest.h>

#include "client/input/couch.hpp"

namespace kickabout {

class Touch : public testing::TestWithParam<Point> {
protected:
    static constexpr std::array<Button, 4> buttons{Action::kick, &Input::jump, Action::lob,
                                                   Action::switch_gravity};

    Touch() { couch.touch().set_layout(layout, true); }

    void finger(SDL_EventType type, int id, Point place) {
        couch.handle({.tfinger = {.type = type,
                                  .fingerId = id,
                                  .x = static_cast<float>(place.x / layout.screen.x),
                                  .y = static_cast<float>(place.y / layout.screen.y)}});
    }

    const TouchLayout layout = TouchLayout::on(GetParam(), buttons);
    const Point kick = layout.keys[0].disc.centre, jump = layout.keys[1].disc.centre;
    const KeyBindings keys = KeyBindings::defaults();
    Couch couch{keys};
};

TEST_P(Touch, EveryControlIsOnTheScreenAndClearOfTheSceneAndTheOthers) {
    std::vector discs{layout.stick, layout.menu, layout.chat, layout.quick_chat};
    for (const TouchLayout::Key& key : layout.keys) discs.push_back(key.disc);
    for (const Disc& disc : discs) {
        EXPECT_GE(std::min({disc.centre.x, disc.centre.y, layout.screen.x - disc.centre.x,
                            layout.screen.y - disc.centre.y}),
                  disc.radius);
        for (const MapRect& area : {layout.scene, layout.messages.value_or(layout.scene)}) {
            const Point nearest{std::clamp(disc.centre.x, area.x, area.x + area.width),
                                std::clamp(disc.centre.y, area.y, area.y + area.height)};
            EXPECT_GE(disc.reach_of(nearest), 1);
        }
        for (const Disc& other : discs)
            EXPECT_TRUE(&other == &disc ||
                        (other.centre - disc.centre).length() >= disc.radius + other.radius);
    }
}

TEST_P(Touch, ThePitchKeepsMostOfTheScreensWidth) {
    EXPECT_GT(std::min(layout.scene.width, layout.scene.height * 16 / 9), 0.6 * layout.screen.x);
}

TEST_P(Touch, AFingerOnAPageIsNotTheGames) {
    couch.touch().set_covered({kick.x - 5, kick.y - 5, 10, 10});
    finger(SDL_FINGERDOWN, 1, kick);
    EXPECT_EQ(couch.take_input(0), Input{});
    EXPECT_FALSE(couch.touch().take_pointer());
}

TEST_P(Touch, OneThumbRunsWhileTheOtherSlidesFromJumpToKick) {
    finger(SDL_FINGERDOWN, 1, layout.stick.centre + Point{-40, -20});
    finger(SDL_FINGERDOWN, 2, jump);
    EXPECT_EQ(couch.take_input(0), (Input{.move_x = -1, .jump = true}));
    finger(SDL_FINGERMOTION, 1, layout.stick.centre + Point{150, 0});
    finger(SDL_FINGERMOTION, 2, kick);
    EXPECT_EQ(couch.take_input(0), (Input{.move_x = 1, .charge = true, .action = Action::kick}));
    EXPECT_EQ(couch.take_input(0), (Input{.move_x = 1, .charge = true}));
    EXPECT_FALSE(couch.touch().take_pointer());
}

TEST_P(Touch, ATapShorterThanATickCounts) {
    finger(SDL_FINGERDOWN, 1, kick);
    finger(SDL_FINGERUP, 1, kick);
    EXPECT_EQ(couch.take_input(0), (Input{.charge = true, .action = Action::kick}));
    EXPECT_EQ(couch.take_input(0), Input{});
}

TEST_P(Touch, AFingerThatLandsElsewherePointsEvenOverAButton) {
    const auto is_down = [this] { return couch.touch().take_pointer().value_or(TouchPad::Pointing{}).down; };
    finger(SDL_FINGERDOWN, 1, {layout.screen.x / 2, 100});
    finger(SDL_FINGERMOTION, 1, kick);
    EXPECT_TRUE(is_down());
    EXPECT_EQ(couch.take_input(0), Input{});
    finger(SDL_FINGERUP, 1, kick);
    EXPECT_FALSE(is_down());
    EXPECT_FALSE(couch.touch().take_pointer());
}

// Phones of 844 × 390 and 360 × 640 CSS pixels, a smaller one, and a tablet.
INSTANTIATE_TEST_SUITE_P(Screens, Touch,
                         testing::Values(Point{1172, 542}, Point{542, 1172}, Point{889, 500}, Point{500, 889},
                                         Point{444, 700}, Point{1100, 825}),
                         [](const auto& screen) {
                             return std::to_string(static_cast<int>(screen.param.x)) + "_wide";
                         });

}  // namespace kickabout
