#include <utility>

#include "server/room/match_flow.hpp"

namespace kickabout {
namespace {

// Moves to the map's `next`, or at the end of a series back to the room's first map.
void begin_next_map(Game& game, RoomEvents& events) {
    const MapEntry* current = game.catalogue()->find_map(game.map());
    const std::string first = game.settings().stage.map;
    for (const std::string& name : {current ? current->next : "", first}) {
        try {
            if (!name.empty()) return game.begin_round(name, name != first);
        } catch (const std::runtime_error& error) {
            events.emplace_back(RoomWarning{game.settings().name, error.what()});
        }
    }
    game.repeat_round();
}

// A game begun from the menu waits for a first key press, so that there is time to read the hints or invite
// friends.
bool wants_bots(const Game& game) {
    const auto presses = [](const Player& player) { return player.input != Input{}; };
    return !game.settings().host_key || game.seating().free_seats() == game.stage().seats ||
           std::ranges::any_of(game.world().players(), presses);
}

}  // namespace

void QuickMatch::before_step(Game& game, RoomEvents& events) {
    if (stage_is_done(game.world(), game.stage())) begin_next_map(game, events);
    between_matches_ = game.world().phase != Phase::over && losers_;
    if (between_matches_ && losers_) {
        game.rotate(*losers_);
        losers_.reset();
    }
    MatchFlow::before_step(game, events);
    if (wants_bots(game)) game.let_bots_in();
    balance_once(game);
}

// Balances the teams before a series, and again whenever someone comes or goes in its first countdown.
void QuickMatch::balance_once(Game& game) {
    const Phase phase = game.world().phase;
    in_a_series_ &= phase != Phase::warmup;
    if (phase != Phase::countdown || game.scoresheet().is_open() || in_a_series_ ||
        game.settings().has_owner || !info_of(game.stage().mode).has_teams ||
        balanced_revision_ == game.revision())
        return;
    game.balance_sides();
    balanced_revision_ = game.revision();
}

void QuickMatch::note_winner(const Game& game) {
    std::vector<PersonId> losers;
    for (int seat = 0; seat < game.stage().seats; ++seat) {
        const Outcome outcome = outcome_of(game.world(), game.stage(), seat);
        if (game.world().players()[seat].present && outcome.lost && !outcome.plays_on)
            losers.push_back(game.lineup().seats()[seat].owner);
    }
    losers_ = std::move(losers);
    in_a_series_ = outcome_of(game.world(), game.stage(), 0).plays_on;
}

}  // namespace kickabout
