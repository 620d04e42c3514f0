#include <gmock/gmock.h>

#include "tests/client/test_screen.hpp"

namespace kickabout {

TEST(Scene, W8WithoutArtPlayersAreRedAndGreenSquaresAndTheLogSaysWhy) {
    const Stage stage = football_stage();
    TestScreen screen;
    testing::internal::CaptureStderr();
    screen.show(stage, world_in_play(stage), "lost-map", "atlantis");
    EXPECT_THAT(testing::internal::GetCapturedStderr(),
                testing::AllOf(testing::HasSubstr("atlantis"), testing::HasSubstr("lost-map")));
    EXPECT_EQ(screen.pixel(375, 560), palette::red);
    EXPECT_EQ(screen.pixel(905, 560), palette::green);
}

TEST(Scene, W9TheSceneScalesWithTheWindow) {
    const Stage stage = football_stage();
    TestScreen screen({640, 480});
    screen.show(stage, world_in_play(stage), "stadium", "");
    const int sky = 480 - 360;
    EXPECT_EQ(screen.pixel(375 / 2, sky + 560 / 2), palette::red);
    EXPECT_EQ(screen.pixel(905 / 2, sky + 560 / 2), palette::green);
}

TEST(Scene, TeamsDifferInGreyscaleEvenInOneCountrysKit) {
    const Stage stage = football_stage();
    TestScreen screen;
    const auto shirt_brightness = [&](int centre) {
        double sum = 0;
        for (int offset = 0; offset < 400; ++offset) {
            const Rgba colour = screen.pixel(centre - 10 + offset % 20, 578 + offset / 20);
            sum += 0.3 * colour.r + 0.59 * colour.g + 0.11 * colour.b;
        }
        return sum / 400;
    };
    for (const std::string& country : shipped().character_ids("footballer")) {
        screen.show(stage, world_in_play(stage), "stadium", country);
        EXPECT_GT(shirt_brightness(375), shirt_brightness(905) + 30) << country;
    }
}

}  // namespace kickabout
