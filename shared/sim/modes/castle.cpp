#include "shared/sim/modes/castle.hpp"

#include <tuple>

#include "shared/sim/player_motion.hpp"
#include "shared/sim/terrain.hpp"
#include "shared/sim/world.hpp"

namespace kickabout {
namespace {

constexpr std::array<int, Castle::info.max_seats> points_by_place{10, 8, 6, 5, 4, 3, 2, 1};

Vec2 restart_of(const Racer& racer, const Level& level) {
    if (racer.checkpoints == 0) return level.nth(MarkerKind::spawn, 0).bottom_centre();
    return level.nth(MarkerKind::checkpoint, racer.checkpoints - 1).bottom_centre();
}

}  // namespace

std::string Castle::prepare(Stage& stage) {
    if (stage.level.count(MarkerKind::spawn) == 0) return "it needs an object of class 'spawn'";
    if (stage.level.count(MarkerKind::finish) == 0) return "it needs a rectangle of class 'finish'";
    return {};
}

void Castle::start(World& world, const Stage&) {
    world.enter(Phase::countdown);
}

void Castle::seat(World& world, const Stage& stage, int seat) {
    racers[seat] = {};
    place(world.players()[seat], restart_of(racers[seat], stage.level), stage);
}

void Castle::advance(World& world, const Stage& stage, Events& events) {
    const CastleRules& rules = stage.rules.castle;
    if (world.phase == Phase::countdown && world.ticks_in_phase() >= rules.countdown_ticks)
        world.enter(Phase::play);
    for (int seat = 0; seat < world.seat_count; ++seat) {
        Player& player = world.players()[seat];
        Racer& racer = racers[seat];
        if (!player.present) continue;
        if (world.phase != Phase::play || racer.finish_ticks > 0) {
            platform(player, seat, {.jump = player.input.jump}, stage, world.tick, events);
        } else if (race(player, racer, seat, stage, world.tick, events)) {
            racer.finish_ticks = std::clamp(world.ticks_in_phase(), 1, rules.seconds * ticks_per_second);
            events.add({EventKind::finish, seat, player.position});
        }
    }
}

bool Castle::race(Player& player, Racer& racer, int seat, const Stage& stage, Tick now, Events& events) {
    const Level& level = stage.level;
    platform(player, seat, player.input, stage, now, events);
    const Box body = player.hitbox(stage.rules.player);
    if (touches(level, body.grown(-stage.rules.castle.hazard_margin), Tile::hazard)) {
        events.add({EventKind::vanish, seat, body.centre()});
        place(player, restart_of(racer, level), stage);
        return false;
    }
    int checkpoint = 0;
    for (const Marker& marker : level.markers) {
        checkpoint += marker.kind == MarkerKind::checkpoint;
        if (!marker.box.overlaps(body)) continue;
        if (marker.kind == MarkerKind::finish) return true;
        if (marker.kind == MarkerKind::checkpoint && checkpoint > racer.checkpoints) {
            racer.checkpoints = checkpoint;
            events.add({EventKind::checkpoint, seat, marker.box.bottom_centre()});
        } else if (marker.kind == MarkerKind::door && marker.leads_to) {
            events.add({EventKind::vanish, seat, body.centre()});
            place(player, *marker.leads_to, stage);
        }
    }
    return false;
}

void Castle::referee(World& world, const Stage& stage) {
    if (world.phase != Phase::play) return;
    int racing = 0, finished = 0;
    for (int seat = 0; seat < world.seat_count; ++seat) {
        if (world.players()[seat].present) ++(racers[seat].finish_ticks > 0 ? finished : racing);
    }
    if ((racing > 0 || finished == 0) && ticks_left(world, stage.rules.castle) > 0) return;
    for (int seat = 0; seat < world.seat_count; ++seat) {
        Racer& racer = racers[seat];
        if (!world.players()[seat].present) racer = {};
    }
    for (Racer& racer : racers) {
        if (racer.finish_ticks == 0) continue;
        const auto is_ahead = [&](const Racer& rival) {
            return rival.finish_ticks > 0 && rival.finish_ticks < racer.finish_ticks;
        };
        racer.points = std::min(255, racer.points + points_by_place[std::ranges::count_if(racers, is_ahead)]);
    }
    world.enter(Phase::over);
}

bool Castle::stage_is_done(const World& world, const Stage& stage) const {
    return world.phase == Phase::over && world.ticks_in_phase() >= stage.rules.castle.result_ticks;
}

Outcome Castle::outcome_of(const World& world, const Stage& stage, int seat) const {
    const std::vector<int> order = standings(world, stage);
    const bool in_back_half = 2 * (std::ranges::find(order, seat) - order.begin()) >= std::ssize(order);
    return {
        .score = racers[seat].finish_ticks, .lost = in_back_half, .finished = racers[seat].finish_ticks > 0};
}

std::string Castle::replay_title(const World& world, const TitleWords& words) const {
    int winner = -1;
    for (int seat = 0; seat < world.seat_count; ++seat) {
        const int ticks = racers[seat].finish_ticks;
        if (!world.players()[seat].present || ticks == 0) continue;
        if (winner < 0 || ticks < racers[winner].finish_ticks) winner = seat;
    }
    return winner < 0 ? "" : std::string(words.map) + ", won by " + words.names[winner];
}

Standing Castle::standing(const World&, const Stage&) const {
    Standing standing;
    std::ranges::transform(racers, standing.earned.begin(), &Racer::points);
    return standing;
}

void Castle::resume(World&, const Stage&, const Standing& standing) {
    for (std::size_t seat = 0; seat < racers.size(); ++seat)
        racers[seat].points = std::clamp(standing.earned[seat], 0, UINT8_MAX);
}

void Castle::carry_over(const Castle& from) {
    for (std::size_t seat = 0; seat < racers.size(); ++seat) racers[seat].points = from.racers[seat].points;
}

int Castle::ticks_left(const World& world, const CastleRules& rules) const {
    int end = rules.seconds * ticks_per_second;
    for (int seat = 0; seat < world.seat_count; ++seat) {
        if (!world.players()[seat].present || racers[seat].finish_ticks == 0) continue;
        end = std::min(end, racers[seat].finish_ticks + rules.seconds_after_winner * ticks_per_second);
    }
    return std::max(0, end - world.ticks_in_phase());
}

std::vector<int> Castle::standings(const World& world, const Stage& stage) const {
    std::vector<int> seats;
    for (int seat = 0; seat < world.seat_count; ++seat) {
        if (world.players()[seat].present) seats.push_back(seat);
    }
    const Level& level = stage.level;
    std::ranges::sort(seats, {}, [&](int seat) {
        const Racer& racer = racers[seat];
        if (racer.finish_ticks > 0) return std::tuple(0, racer.finish_ticks, Fixed(), seat);
        const bool on_last_leg = racer.checkpoints >= level.count(MarkerKind::checkpoint);
        const Box next = on_last_leg ? level.nth(MarkerKind::finish, 0)
                                     : level.nth(MarkerKind::checkpoint, racer.checkpoints);
        const Vec2 to_go = next.bottom_centre() - world.players()[seat].position;
        return std::tuple(1, -racer.checkpoints, abs(to_go.x) + abs(to_go.y), seat);
    });
    return seats;
}

}  // namespace kickabout
