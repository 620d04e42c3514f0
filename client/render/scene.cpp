#include "client/render/scene.hpp"

#include <utility>

#include <fmt/core.h>

#include "client/render/debug_overlay.hpp"
#include "shared/system/log.hpp"

namespace kickabout {
namespace {

constexpr double hint_seconds = 9;
constexpr double camera_lag_seconds = 0.14;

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

}  // namespace

Scene::Scene(Mode mode, const std::string& map, const Catalogue& catalogue, Pictures& pictures)
    : map_(load_map_art(map, catalogue, pictures)),
      props_(pictures),
      cast_(catalogue, pictures),
      mode_(make_mode_view(mode, map_ ? *catalogue.find_map(map) : MapEntry{}, catalogue, pictures)) {}

void Scene::update(const Moment& moment, const SceneOptions&) {
    cast_.update(moment);
    ready_ = ready_ || (!cast_.loading() && !(map_ && map_->loading()));
    if (!ready_) return;
    seconds_ += moment.elapsed;
    follow(moment);
    balls_.update(moment);
    particles_.update(moment);
    mode_->update(moment, particles_);
}

void Scene::follow(const Moment& moment) {
    const int seat = mode_->seat_to_follow(moment);
    // There is more to see above the feet than below.
    const Point target = moment.positions.player(seat) - Point{0, mode_->seen_from_above() ? 140.0 : 60.0};
    const int cuts = moment.world.players()[seat].cuts;
    const bool cut = std::exchange(followed_cuts_, cuts) != cuts;
    focus_ = cut ? target : target + (focus_ - target) * std::exp(-moment.elapsed / camera_lag_seconds);
}

void Scene::draw(Canvas& canvas, const Moment& moment, const SceneOptions& options) {
    Rgba background = map_ ? map_->map().background.value_or(palette::night) : palette::sky;
    background.a = 255;
    canvas.begin_frame(background);
    const View interface = canvas.view();
    camera_ =
        camera_view(canvas.size(), Point::from(moment.stage.level.size()), mode_->frame(moment), focus_);

    canvas.set_view(camera_);
    if (!map_ || !map_->map().warnings.empty()) draw_terrain(canvas, moment.stage.level, 1);
    for (const MapSprite& sprite : map_sprites(moment, MapArt::Depth::behind)) map_->draw(canvas, sprite);
    draw_shadows(canvas, moment);
    draw_figures(canvas, moment);
    for (int index = 0; index < moment.world.ball_count; ++index) {
        const BallLook look = mode_->ball_look(index);
        balls_.draw(canvas, props_, moment, index, look.picture, look.tint);
    }
    for (const MapSprite& sprite : map_sprites(moment, MapArt::Depth::in_front)) map_->draw(canvas, sprite);
    particles_.draw(canvas, props_);
    if (options.hitboxes) draw_hitboxes(canvas, moment, cast_);

    canvas.set_view(interface);
    if (!options.hud) return;
    const HudContext hud{options.keys, camera_, props_};
    draw_name_tags(canvas, moment, hud);
    mode_->draw_hud(canvas, moment, hud);
    if (options.key_hints && !moment.own_seats.empty())
        draw_key_hints(canvas, mode_->key_hints(options.keys), 2 * (hint_seconds - seconds_));
}

std::vector<MapSprite> Scene::map_sprites(const Moment& moment, MapArt::Depth depth) const {
    return map_ ? map_->sprites(depth, camera_.visible, seconds_, mode_->cheer(moment))
                : std::vector<MapSprite>{};
}

void Scene::draw_shadows(Canvas& canvas, const Moment& moment) {
    const World& world = moment.world;
    const double width = moment.stage.rules.player.width * 1.5;
    for (int seat = 0; seat < world.seat_count; ++seat) {
        if (!world.players()[seat].present) continue;
        if (mode_->seen_from_above()) {
            props_.draw(canvas, "shadow", moment.positions.player(seat) - Point{0, 4}, width);
        } else {
            props_.cast_shadow(canvas, moment.stage.level, moment.positions.player(seat), width);
        }
    }
    for (int index = 0; index < world.ball_count; ++index) {
        const double radius = world.balls()[index].radius;
        props_.cast_shadow(canvas, moment.stage.level, moment.positions.ball(index) + Point{0, radius},
                           radius * 2.8);
    }
}

// From above, whatever stands lower on the screen is in front. From the side, one's own players are.
void Scene::draw_figures(Canvas& canvas, const Moment& moment) {
    std::vector<Figure> figures;
    for (const MapSprite& sprite : map_sprites(moment, MapArt::Depth::sorted)) {
        const double foot = sprite.destination.y + sprite.destination.height;
        figures.push_back(
            {mode_->seen_from_above() ? foot : -1, [this, sprite](Canvas& on) { map_->draw(on, sprite); }});
    }
    for (int seat = 0; seat < moment.world.seat_count; ++seat) {
        if (!moment.world.players()[seat].present) continue;
        const double depth = mode_->seen_from_above() ? moment.positions.player(seat).y : moment.is_own(seat);
        figures.push_back({depth, [this, &moment, seat](Canvas& on) { cast_.draw(on, moment, seat); }});
    }
    mode_->add_figures(moment, props_, figures);
    std::ranges::stable_sort(figures, {}, &Figure::depth);
    for (const Figure& figure : figures) figure.draw(canvas);
}

void Scene::draw_name_tags(Canvas& canvas, const Moment& moment, const HudContext& hud) {
    for (const bool own : {false, true}) {
        for (int seat = 0; seat < moment.world.seat_count; ++seat) {
            if (!moment.world.players()[seat].present || moment.is_own(seat) != own) continue;
            const Point soles = moment.positions.player(seat);
            // A side-view frame may be mostly padding.
            const double top = cast_.frame_of(moment, seat).y;
            const double crown = mode_->seen_from_above()
                                     ? top
                                     : std::max(top, soles.y - 1.45 * moment.stage.rules.player.height);
            const Point tag = hud.on_screen(canvas, {soles.x, crown}) - Point{0, 13};
            const RosterEntry& entry = moment.roster.seats[seat];
            const TagColours colours = mode_->tag_colours(seat);
            draw_tag(canvas, entry.profile.name + (entry.bot ? " (bot)" : ""), tag, own ? 15 : 13,
                     colours.fill, colours.text);
            if (own)
                props_.draw(canvas, "marker", tag - Point{0, 29 + 3 * std::sin(seconds_ * 6)}, 30,
                            {.tint = palette::yellow});
        }
    }
}

}  // namespace kickabout
