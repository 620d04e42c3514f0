#include "client/render/fixture_art.hpp"

#include <numbers>

#include "shared/sim/fixtures.hpp"
#include "shared/sim/random.hpp"

namespace kickabout {
namespace {

// Larger ones would cost too much to draw, and are no use on a pitch.
constexpr double widest_fixture = 2400, widest_bumper = 512;

void draw_wind(Canvas& canvas, Props& props, const Rect& zone, Point push, double seconds) {
    constexpr double area_for_a_gust = 9000, gust_seconds = 0.9, travel = 150;
    if (push.length() == 0) return;
    const Point way = push * (1 / push.length());
    Random random;
    for (int gust = 0; gust < std::clamp(zone.width * zone.height / area_for_a_gust, 2.0, 16.0); ++gust) {
        const auto share = [&] { return random.between(100, 900) / 1000.0; };
        const Point middle{zone.x + zone.width * share(), zone.y + zone.height * share()};
        const double age = std::fmod(seconds / gust_seconds + 2 * share(), 1);
        props.draw(canvas, "gust", middle + way * (travel * (age - 0.5)), 80,
                   {.tint = palette::faded(palette::white, 0.7 * std::sin(age * std::numbers::pi)),
                    .degrees = std::atan2(way.y, way.x) * 180 / std::numbers::pi});
    }
}

void draw_ice(Canvas& canvas, Props& props, const Rect& zone) {
    const int sheets = static_cast<int>(std::ceil(zone.width / 256));
    for (int sheet = 0; sheet < sheets; ++sheet) {
        canvas.draw(props["ice-sheet"], {zone.x + zone.width * sheet / sheets, zone.y + zone.height - 22,
                                         zone.width / sheets, 48});
    }
}

}  // namespace

void draw_fixtures(Canvas& canvas, Props& props, const Frame& frame) {
    const Tick tick = frame.world.tick;
    for (const Fixture& fixture : frame.stage.level.fixtures) {
        Rect place = rect_of(fixture.box);
        if (!overlap(place, canvas.view().visible) && fixture.kind != FixtureKind::platform) continue;
        place.width = std::min(place.width, widest_fixture);
        if (fixture.kind == FixtureKind::bumper) {
            props.draw(canvas, "bumper", centre_of(place),
                       std::min({place.width, place.height, widest_bumper}));
        } else if (fixture.kind == FixtureKind::wind) {
            draw_wind(canvas, props, place, Point::from(fixture.vector),
                      (tick % 36000 + frame.fraction) / ticks_per_second);
        } else if (fixture.kind == FixtureKind::ice) {
            draw_ice(canvas, props, place);
        } else {
            const Point from = Point::from(place_at(fixture, tick - 1).min),
                        to = Point::from(place_at(fixture, tick).min);
            const Point corner = from + (to - from) * frame.fraction;
            canvas.draw(props["platform"],
                        canvas.view().in_whole_pixels({corner.x, corner.y, place.width, 32}));
        }
    }
}

}  // namespace kickabout
