#include "client/render/scene.hpp"

#include <fmt/format.h>

#include <numbers>
#include <utility>

#include "client/frame/frame.hpp"
#include "client/render/canvas.hpp"
#include "client/render/props.hpp"
#include "shared/sim/fixtures.hpp"
#include "shared/sim/random.hpp"
#include "shared/system/log.hpp"

namespace kickabout {
namespace {

// Larger fixtures would cost too much to draw, and are no use on a pitch.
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

// The game draws a level's fixtures itself, so that they look the same on anyone's map.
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

// Draws what the simulation collides with, as plain boxes.
void draw_terrain(Canvas& canvas, const Level& level, double opacity) {
    constexpr std::array<Rgba, 4> tile_colours{{{}, palette::navy, palette::teal, palette::red}};
    const Rect visible = canvas.view().visible;
    const double width = level.tile_width, height = level.tile_height;
    const int last_column = std::min<int>(level.columns - 1, (visible.x + visible.width) / width);
    const int last_row = std::min<int>(level.rows - 1, (visible.y + visible.height) / height);
    // A vast level seen whole has millions of tiles, so there one stands for its neighbours.
    constexpr int most_across = 400;
    const int columns = 1 + std::min<int>(level.columns, visible.width / width) / most_across;
    const int rows = 1 + std::min<int>(level.rows, visible.height / height) / most_across;
    for (int row = std::max<int>(0, visible.y / height); row <= last_row; row += rows) {
        for (int column = std::max<int>(0, visible.x / width); column <= last_column; column += columns) {
            const auto tile = static_cast<std::size_t>(level.at(column, row));
            if (tile != 0)
                canvas.fill({column * width, row * height, columns * width, rows * height},
                            palette::faded(tile_colours[tile], opacity));
        }
    }
    for (const Marker& marker : level.markers)
        canvas.fill(rect_of(marker.box), palette::faded(palette::yellow, opacity / 2));
    for (const Box& obstacle : level.obstacles)
        canvas.fill(rect_of(obstacle), palette::faded(palette::navy, opacity));
}

// Draws the terrain, and each body's frame and hitbox, as translucent boxes.
void draw_hitboxes(Canvas& canvas, const Frame& frame, const Cast& cast) {
    draw_terrain(canvas, frame.stage.level, 0.45);
    const Rgba hitbox = palette::faded(palette::red, 0.5);
    for (int seat = 0; seat < frame.world.seat_count; ++seat) {
        const Player& player = frame.world.players()[seat];
        if (!player.present) continue;
        canvas.fill(cast.frame_of(frame, seat), palette::faded(palette::lime, 0.25));
        canvas.fill(rect_of(player.hitbox(frame.stage.rules.player)), hitbox);
    }
    for (const Ball& ball : frame.world.balls()) {
        const Rect bounds = centred_on(Point::from(ball.position), 2.0 * ball.radius, 2.0 * ball.radius);
        canvas.panel(bounds, {.fill = hitbox, .radius = bounds.width, .border = 0});
    }
}

// Outlines each body where `world` has it.
void draw_ghosts(Canvas& canvas, const World& world, const PlayerRules& rules) {
    const auto outline = [&](const Rect& place) {
        canvas.panel(canvas.view().in_whole_pixels(place),
                     {.fill = palette::faded(palette::white, 0.3),
                      .radius = place.width / 2,
                      .border = 4,
                      .border_colour = palette::teal},
                     0.85);
    };
    for (const Player& player : world.players()) {
        if (player.present) outline(rect_of(player.hitbox(rules)));
    }
    for (const Ball& ball : world.balls())
        outline(centred_on(Point::from(ball.position), 2.0 * ball.radius, 2.0 * ball.radius));
}

std::optional<MapArt> load_map_art(const std::string& name, const Catalogue& catalogue, Pictures& pictures) {
    try {
        const MapEntry* entry = catalogue.find_map(name);
        if (!entry) throw std::runtime_error(fmt::format("there is no map '{}' here", name));
        return MapArt(catalogue.load_map(*entry), pictures);
    } catch (const std::runtime_error& error) {
        log_warning(fmt::format("{}; playing on without its art", error.what()));
        return std::nullopt;
    }
}

// Returns the level's left and right edges, or its backdrop's if that is wider.
std::pair<double, double> painted_span(const Level& level, const std::vector<MapArt::Sprite>& sprites,
                                       const Rect& visible) {
    double left = 0, right = level.size().x.to_double();
    for (const MapArt::Sprite& sprite : sprites) {
        if (sprite.destination.height < visible.height / 2) continue;
        left = std::min(left, sprite.destination.x);
        right = std::max(right, sprite.destination.x + sprite.destination.width);
    }
    return {left, right};
}

}  // namespace

Scene::Scene(const ModeLook& mode, const std::string& map, const Catalogue& catalogue, Pictures& pictures)
    : map_(load_map_art(map, catalogue, pictures)),
      props_(pictures),
      cast_(catalogue, pictures),
      viewpoint_(mode),
      mode_(mode.make_view({map_ ? *catalogue.find_map(map) : MapEntry{}, catalogue, pictures})) {}

void Scene::update(const Frame& live, const SceneOptions& options) {
    mode_->keep_history(live, options.goal_replays);
    const std::optional<Frame> replayed = mode_->instant_replay(live);
    if (std::exchange(showing_replay_, replayed.has_value()) != replayed.has_value()) {
        balls_ = {};
        particles_ = {};
    }
    const Frame shown = replayed.value_or(live);
    cast_.update(shown);
    ready_ = ready_ || (!(map_ && map_->loading()) && !cast_.loading());
    if (!ready_) return;
    seconds_ += live.elapsed;
    scenery_seconds_ += shown.elapsed;
    cheer_ = options.reduce_motion ? 0 : mode_->cheer(shown);
    camera_.update(shown, viewpoint_, mode_->seen_from_above());
    balls_.update(shown);
    particles_.update(shown, !options.reduce_motion);
    mode_->update(live, particles_);
    if (options.hints) options.hints->update(live, *mode_, options.keys, seconds_);
}

void Scene::draw(Canvas& canvas, const Frame& live, const SceneOptions& options) {
    const Frame shown = mode_->instant_replay(live).value_or(live);
    Rgba background = map_ ? map_->map().background.value_or(palette::night) : palette::sky;
    background.a = 255;
    canvas.begin_frame(background, options.area);
    view_ = camera_.view(canvas.size(), shown, viewpoint_);
    draw_world(canvas, shown, options);
    if (!options.hud) return;

    const HudContext hud{options.keys.front(), view_, props_, options.reduce_motion};
    if (mode_->shows_names(shown)) names_.draw(canvas, shown, hud, *mode_, cast_);
    mode_->draw_hud(canvas, live, hud);
    if (options.hints) options.hints->draw(canvas);
}

void Scene::draw_on_top(Canvas& canvas, const Frame& live) {
    if (showing_replay_) return;
    canvas.begin_scene();
    canvas.set_view(shaken_);
    for (int index = 0; index < live.world.ball_count; ++index) {
        const BallLook look = mode_->ball_look(live, index);
        if (look.shown && look.over_hud)
            balls_.draw_alone(canvas, props_, live, index, look.picture, look.tint);
    }
    canvas.begin_overlay();
}

void Scene::draw_world(Canvas& canvas, const Frame& frame, const SceneOptions& options) {
    const View overlay = canvas.view();
    shaken_ = view_.moved(options.reduce_motion ? Point{} : mode_->shake());
    canvas.set_view(shaken_);
    if (!map_ || !map_->is_whole()) draw_terrain(canvas, frame.stage.level, 1);
    const std::vector<MapArt::Sprite> behind = map_sprites(MapArt::Depth::behind);
    for (const MapArt::Sprite& sprite : behind) draw_map_sprite(canvas, sprite);
    draw_fixtures(canvas, props_, frame);
    draw_shadows(canvas, frame);
    draw_figures(canvas, frame, options.ghost_seat);
    for (int index = 0; index < frame.world.ball_count; ++index) {
        const BallLook look = mode_->ball_look(frame, index);
        if (look.shown) balls_.draw(canvas, props_, frame, index, look.picture, look.tint);
    }
    for (const MapArt::Sprite& sprite : map_sprites(MapArt::Depth::in_front)) draw_map_sprite(canvas, sprite);
    particles_.draw(canvas, props_);
    if (options.hitboxes) draw_hitboxes(canvas, frame, cast_);
    if (options.ghosts && frame.confirmed) draw_ghosts(canvas, *frame.confirmed, frame.stage.rules.player);

    canvas.set_view(overlay);
    const auto [left, right] = painted_span(frame.stage.level, behind, view_.visible);
    draw_side_bars(canvas, overlay.from_pixels(shaken_.to_pixels({left, 0})).x,
                   overlay.from_pixels(shaken_.to_pixels({right, 0})).x);
}

std::vector<MapArt::Sprite> Scene::map_sprites(MapArt::Depth depth) const {
    return map_ ? map_->sprites(depth, view_.visible, scenery_seconds_, cheer_)
                : std::vector<MapArt::Sprite>{};
}

void Scene::draw_map_sprite(Canvas& canvas, const MapArt::Sprite& sprite) const {
    if (map_) map_->draw(canvas, sprite, sprite.ripples ? mode_->ripple_at(sprite.destination) : Ripple{});
}

void Scene::draw_shadows(Canvas& canvas, const Frame& frame) {
    const World& world = frame.world;
    const double width = frame.stage.rules.player.width * 1.5;
    for (int seat = 0; seat < world.seat_count; ++seat) {
        if (!world.players()[seat].present) continue;
        if (mode_->seen_from_above()) {
            props_.draw(canvas, "shadow", frame.positions.player(seat) - Point{0, 4}, width);
        } else {
            props_.cast_shadow(canvas, frame.stage.level, frame.positions.player(seat), width);
        }
    }
    for (int index = 0; index < world.ball_count; ++index) {
        if (!mode_->ball_look(frame, index).shown) continue;
        const double radius = world.balls()[index].radius;
        props_.cast_shadow(canvas, frame.stage.level, frame.positions.ball(index) + Point{0, radius},
                           radius * 2.8);
    }
}

// From above, whatever stands lower on the screen is in front. From the side, one's own players are.
void Scene::draw_figures(Canvas& canvas, const Frame& frame, std::optional<int> ghost_seat) {
    std::vector<Figure> figures;
    for (const MapArt::Sprite& sprite : map_sprites(MapArt::Depth::sorted)) {
        const double foot = sprite.destination.y + sprite.destination.height;
        figures.push_back({mode_->seen_from_above() ? foot : -1,
                           [this, sprite](Canvas& on) { draw_map_sprite(on, sprite); }});
    }
    for (int seat = 0; seat < frame.world.seat_count; ++seat) {
        if (!frame.world.players()[seat].present) continue;
        const double depth = mode_->seen_from_above() ? frame.positions.player(seat).y : frame.is_own(seat);
        figures.push_back({depth, [=, this, &frame](Canvas& on) {
                               cast_.draw(on, frame, seat, seat == ghost_seat ? 0.45 : 1);
                           }});
    }
    mode_->add_figures(frame, props_, figures);
    std::ranges::stable_sort(figures, {}, &Figure::depth);
    for (const Figure& figure : figures) figure.draw(canvas);
}

}  // namespace kickabout
