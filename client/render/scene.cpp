#include "client/render/scene.hpp"

#include <fmt/core.h>

#include "client/render/debug_overlay.hpp"
#include "shared/system/log.hpp"

namespace kickabout {
namespace {

constexpr double hint_seconds = 9;

std::optional<MapArt> load_map_art(const std::string& name, const Catalogue& catalogue, Pictures& pictures) {
    try {
        const MapEntry* entry = catalogue.find_map(name);
        if (!entry) throw std::runtime_error(fmt::format("there is no map '{}' here", name));
        ContentFiles files(catalogue.folders());
        TiledMap map = load_tiled_map(entry->file, files);
        for (const std::string& warning : map.warnings) log_warning(warning);
        return MapArt(std::move(map), pictures);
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
      mode_(make_mode_view(mode)) {}

void Scene::update(const Moment& moment) {
    cast_.update(moment);
    ready_ = ready_ || (!cast_.loading() && !(map_ && map_->loading()));
    if (!ready_) return;
    seconds_ += moment.elapsed;
    balls_.update(moment);
    particles_.update(moment);
    mode_->update(moment, particles_);
}

void Scene::draw(Canvas& canvas, const Moment& moment, const KeyNames& keys) {
    Rgba background = map_ ? map_->map().background.value_or(palette::night) : palette::sky;
    background.a = 255;
    canvas.begin_frame(background);
    const View interface = canvas.view();
    const Point focus = moment.positions.player(moment.own_seats.empty() ? 0 : moment.own_seats.front());
    camera_ = camera_view(canvas.size(), Point::from(moment.stage.level.size()), mode_->frame(moment), focus);

    canvas.set_view(camera_);
    if (!map_ || !map_->map().warnings.empty()) draw_terrain(canvas, moment.stage.level, 1);
    draw_map(canvas, moment, MapArt::Depth::behind);
    draw_bodies(canvas, moment);
    draw_map(canvas, moment, MapArt::Depth::in_front);
    particles_.draw(canvas, props_);

    canvas.set_view(interface);
    draw_name_tags(canvas, moment);
    mode_->draw_hud(canvas, moment, keys);
    if (!moment.own_seats.empty())
        draw_key_hints(canvas, mode_->key_hints(keys), 2 * (hint_seconds - seconds_));
}

void Scene::draw_map(Canvas& canvas, const Moment& moment, MapArt::Depth depth) const {
    if (!map_) return;
    for (const MapSprite& sprite : map_->sprites(depth, camera_.visible, seconds_, mode_->cheer(moment))) {
        map_->draw(canvas, sprite);
    }
}

void Scene::draw_bodies(Canvas& canvas, const Moment& moment) {
    const World& world = moment.world;
    for (int seat = 0; seat < world.seat_count; ++seat) {
        if (!world.players()[seat].present) continue;
        props_.cast_shadow(canvas, moment.stage.level, moment.positions.player(seat),
                           moment.stage.rules.player.width * 1.5);
    }
    for (int index = 0; index < world.ball_count; ++index) {
        const double radius = world.balls()[index].radius;
        props_.cast_shadow(canvas, moment.stage.level, moment.positions.ball(index) + Point{0, radius},
                           radius * 2.8);
    }
    for (const bool own : {false, true}) {
        for (int seat = 0; seat < world.seat_count; ++seat) {
            if (world.players()[seat].present && moment.is_own(seat) == own) cast_.draw(canvas, moment, seat);
        }
    }
    for (int index = 0; index < world.ball_count; ++index)
        balls_.draw(canvas, props_, moment, index, "ball", palette::white);
}

void Scene::draw_name_tags(Canvas& canvas, const Moment& moment) {
    for (const bool own : {false, true}) {
        for (int seat = 0; seat < moment.world.seat_count; ++seat) {
            if (!moment.world.players()[seat].present || moment.is_own(seat) != own) continue;
            const Point head =
                moment.positions.player(seat) - Point{0, moment.stage.rules.player.height + 10.0};
            const Point tag = canvas.view().from_pixels(camera_.to_pixels(head)) - Point{0, 14};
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
