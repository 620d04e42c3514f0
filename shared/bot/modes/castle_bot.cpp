#include "shared/bot/modes/castle_bot.hpp"

namespace kickabout {
namespace {

constexpr int places_per_tick = 24;
constexpr int place_width = 15;  // A place within this many pixels of a known one is nothing new.
constexpr int ticks_per_stride = 3, longest_move_ticks = 150;
// This is ten times what the longest shipped level takes. On a vast one the search would fill the memory.
constexpr std::size_t max_steps = 200'000;

std::pair<int, int> place_of(const Player& player) {
    return {player.position.x.whole() / place_width, player.position.y.whole()};
}

}  // namespace

Input CastleBot::Move::input(int tick) const {
    return {.move_x = tick < change_at ? first : then, .move_y = drop && tick < 2, .jump = jump && tick == 0};
}

std::vector<CastleBot::Move> CastleBot::all_moves() {
    std::vector<Move> moves{{.jump = true}, {.drop = true}};
    for (const std::int8_t way : {std::int8_t{-1}, std::int8_t{1}}) {
        const auto back = static_cast<std::int8_t>(-way);
        for (const bool jump : {false, true}) {
            moves.push_back({jump, false, way, way});
            for (const int change_at : {8, 16, 26}) {
                moves.push_back({jump, false, way, 0, change_at});
                moves.push_back({jump, false, way, back, change_at});
                if (jump) moves.push_back({jump, false, 0, way, change_at});
            }
        }
    }
    return moves;
}

Input CastleBot::think(const World& world) {
    const Player& me = world.players()[seat_];
    const Racer& racer = std::get<Castle>(world.mode).racers[seat_];
    if (racer.finish_ticks > 0) return {};
    if (!route_.empty() && tick_in_move_ == steps_[route_.front()].ticks) {
        route_.pop_front();
        tick_in_move_ = 0;
    }
    if (tick_in_move_ == 0) {
        if (!me.grounded) return {};
        const int expected = route_.empty() ? 0 : steps_[route_.front()].parent;
        if (steps_.empty() || steps_[expected].player.position != me.position) restart_search(me, racer);
    }
    if (route_.empty()) search_a_little();
    if (route_.empty() || world.phase != Phase::play) return {};
    return steps_[route_.front()].move.input(tick_in_move_++);
}

void CastleBot::restart_search(const Player& player, const Racer& racer) {
    steps_ = {{.player = player, .racer = racer}};
    open_ = {};
    open_.emplace(0, 0);
    visited_.clear();
    route_.clear();
}

void CastleBot::search_a_little() {
    for (int places = 0; places < places_per_tick && !open_.empty() && steps_.size() < max_steps;) {
        const auto [time, index] = open_.top();
        open_.pop();
        if (steps_[index].finished) {
            for (int step = index; step > 0; step = steps_[step].parent) route_.push_front(step);
            return;
        }
        if (!visited_.insert(place_of(steps_[index].player)).second) continue;
        ++places;
        for (const Move& move : moves_) {
            const std::optional<Step> step = try_move(index, move);
            if (!step || (!step->finished && visited_.contains(place_of(step->player)))) continue;
            // Without a price on jumping, the bot would hop the whole way.
            open_.emplace(time + step->ticks + move.jump, steps_.size());
            steps_.push_back(*step);
        }
    }
}

std::optional<CastleBot::Step> CastleBot::try_move(int from, const Move& move) const {
    Step step{.parent = from, .move = move, .player = steps_[from].player, .racer = steps_[from].racer};
    Events ignored;
    while (step.ticks < longest_move_ticks) {
        step.player.input = move.input(step.ticks++);
        step.finished = Castle::race(step.player, step.racer, seat_, stage_, 0, ignored);
        if (step.finished || (step.player.grounded && step.ticks >= ticks_per_stride)) return step;
    }
    return std::nullopt;
}

}  // namespace kickabout
